# Run by cpack on the installed files, to add what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(doc ${usr}/share/doc/wordladder)

file(READ ${doc}/LICENSE notices)
file(GLOB licences RELATIVE ${doc} ${doc}/*-LICENSE)
foreach(licence ${licences})
  file(READ ${doc}/${licence} notice)
  string(APPEND notices "\n\n==== ${licence} ====\n\n${notice}")
endforeach()
file(WRITE ${doc}/copyright "${notices}")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "wordladder (${CPACK_PACKAGE_VERSION}) unstable; urgency=low\n\n"
     "  * Built from the project's repository, whose log lists the changes.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

file(GLOB pages ${usr}/share/man/man1/*)
execute_process(COMMAND gzip -9n ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)

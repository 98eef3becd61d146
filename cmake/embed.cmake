# Writes the text file INPUT to OUTPUT as the C string NAME_text, with its size in NAME_size.
file(READ "${INPUT}" text)
string(REPLACE "\\" "\\\\" text "${text}")
string(REPLACE "\"" "\\\"" text "${text}")
string(REPLACE "?" "\\?" text "${text}")
string(REPLACE "\n" "\\n" text "${text}")
file(WRITE "${OUTPUT}" "#include <stddef.h>
const char ${NAME}_text[] = \"${text}\";
const size_t ${NAME}_size = sizeof ${NAME}_text - 1;
")

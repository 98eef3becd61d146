/** The library's messages, by their codes (src/base/messages.def). */
import type { Labels, Messages } from "./messages.en";

const LABELS: Labels = {
  file: "파일",
  words: "내 목록",
  builtin: "단어 목록",
  layout: "형식",
  keys: "읽을 단어 묶음",
  column: "열 번호",
  split: "내용 전체가 단어임",
  encoding: "인코딩",
  ignoreAccents: "악센트 무시",
  keepLetters: "그대로 둘 글자",
  moves: "한 단계에 할 수 있는 것",
  length: "글자 수",
  steps: "최소 단계",
  detour: "돌아가는 단계",
  from: "시작 단어 고정",
  to: "목표 단어 고정",
};

const DELIMITERS: Record<string, string> = {
  tabs: "탭",
  semicolons: "세미콜론",
  commas: "쉼표",
  bars: "세로 막대",
  colons: "콜론",
  spaces: "공백",
};

const WORD_RULE = "단어는 글자로만, 또는 숫자로만 이루어져야 합니다.",
  CASE_SHAPE = '케이스는 단어 두 개와 목록입니다: "hit" "cog" ["hot", "cog"]';

const label = (option: string): string => `‘${LABELS[option as keyof Labels] ?? option}’`;
const table = (delimiter: string, column: string): string =>
  `${DELIMITERS[delimiter] ?? delimiter} 구분 표: 단어는 ${column}열`;
const broken = (how: string) => (line: string) =>
  `JSON이나 코드가 깨진 것 같습니다. ${line}번째 줄: ${how} 고치거나 다시 받으세요.`;
const badCase = (how: string) => (line: string) => `${line}번째 줄: ${how} ${CASE_SHAPE}`;
const badText = (how: string) => (line: string, text: string) => `${line}번째 줄의 “${text}”: ${how}`;

export const koreanMessages: Messages = {
  folder: () => "파일이 아니라 폴더입니다.",
  unreadable: (cause) => `파일을 읽을 수 없습니다: ${cause}`,
  damaged_gzip: () => "gzip 파일이 손상되었습니다. 다시 받거나 다시 압축하세요.",
  truncated_gzip: () => "gzip 파일이 중간에 잘렸습니다. 다시 받거나 다시 압축하세요.",
  unconvertible: (encoding) => `${encoding} 인코딩은 여기서 변환할 수 없습니다.`,
  not_utf8_text: (line) => `${line}번째 줄이 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요.`,
  text_too_large: () => "256 MiB를 넘습니다. 파일을 나누세요.",

  zip_file: () => "zip 압축 파일이거나 엑셀 통합 문서 같습니다. 압축을 풀거나 시트를 CSV로 저장하세요.",
  office_file: () => "엑셀이나 워드 문서 같습니다. CSV나 일반 텍스트로 저장하세요.",
  sqlite_file: () => "SQLite 데이터베이스 같습니다. 단어를 CSV로 내보내세요.",
  pdf_file: () => "PDF 문서 같습니다. 단어를 일반 텍스트로 저장하세요.",
  rich_text_file: () => "서식 있는 텍스트(RTF) 문서 같습니다. 일반 텍스트로 저장하세요.",
  xml_file: () => "XML 같습니다. 단어를 일반 텍스트로 저장하세요.",
  web_page: () => "웹 페이지 같습니다. 원본(raw) 목록을 내려받거나, 형식을 ‘JSON 또는 코드’로 고르세요.",
  compressed_twice: () => "두 번 압축된 것 같습니다. 압축을 한 번 푸세요.",
  compressed: (format) => `${format} 형식으로 압축된 것 같습니다. 먼저 압축을 푸세요.`,
  binary_file: (line) => `텍스트 파일이 아닌 것 같습니다(${line}번째 줄에 NUL 바이트). 일반 텍스트로 저장하세요.`,

  list_too_large: () => "단어 목록의 한도인 1 GiB를 넘습니다.",
  unmarked_utf16: (encoding) => `UTF-8이 아닙니다. BOM이 없는 ${encoding} 파일 같습니다.`,
  wrong_encoding: (line, encoding) => `${line}번째 줄이 ${encoding} 인코딩이 아닙니다.`,
  empty_list: () => "단어가 없습니다. 비어 있거나 제목과 주석뿐입니다.",
  no_words: () => `단어가 없습니다. ${WORD_RULE} 길이는 256글자까지입니다.`,
  no_layout: (line, text) => `대부분의 줄이 단어 목록의 형식에 맞지 않습니다. 예를 들어 ${line}번째 줄: “${text}”`,
  empty_column: (column) => `${column}열에 단어가 없습니다.`,
  open_bracket: broken("닫는 괄호 없이 끝납니다."),
  open_string: broken("닫히지 않은 문자열이 있습니다."),
  deep_brackets: broken("괄호가 200겹을 넘습니다."),
  wrong_bracket: broken("여는 괄호와 닫는 괄호의 종류가 다릅니다."),
  unquoted_text: broken("따옴표 없는 텍스트가 있습니다."),
  json_without_words: () => "JSON 같지만 따옴표로 감싼 단어 묶음이 없습니다. 단어를 일반 텍스트로 저장하세요.",
  code_without_words: () => "코드 같지만 따옴표로 감싼 단어 묶음이 없습니다. 단어를 일반 텍스트로 저장하세요.",
  other_collections: (names) => `그런 이름의 묶음이 없습니다. 있는 묶음: ${names}`,
  unclear_collections: (names) => `어느 묶음이 단어 목록인지 알 수 없습니다: ${names}`,
  unused_key: (name) => `“${name}”: 어느 파일에도 이런 이름의 묶음이 없습니다.`,

  lines_layout: () => "한 줄에 한 단어",
  split_layout: () => "공백이나 쉼표로 나뉜 단어",
  rows_layout: () => "길이가 같은 단어가 늘어선 줄",
  hunspell_layout: () => "Hunspell 사전(접사는 붙이지 않으며, 단어가 아닌 어간은 ‘hunspell -G’로 뺄 수 있음)",
  graphbase_layout: () => "Stanford GraphBase 단어 목록",
  code_layout: () => "JSON이나 코드의 문자열",
  table_layout: (delimiter, words) => `${table(delimiter, words)}, 빈도 없음`,
  weighted_layout: (delimiter, words, weights) => `${table(delimiter, words)}, 빈도는 ${weights}열`,
  ranked_layout: (delimiter, words, ranks) => `${table(delimiter, words)}, 순위는 ${ranks}열`,

  bad_number: (option, value, least, most) =>
    `${label(option)}: ${least}부터 ${most}까지의 정수를 적으세요(지금은 ${value}).`,
  bad_range: (option, value) => `${label(option)}: 3-6처럼 1 이상에서 커지는 범위를 적으세요(지금은 “${value}”).`,
  bad_pars: (option, value) =>
    `${label(option)}: 5 같은 수, 4-7 같은 범위, 4,5,6 같은 목록으로 적으세요(지금은 “${value}”).`,
  bad_choice: (option, value, choices) => `${label(option)}: “${value}” 대신 다음 중 하나를 고르세요: ${choices}`,
  bad_moves: (option, value, choices) => `${label(option)}: “${value}” 대신 다음 중에서 고르세요: ${choices}`,
  bad_encoding: (option, value) => `${label(option)}: “${value}” 인코딩은 알 수 없습니다.`,
  bad_letters: (option, value) => `${label(option)}: ñ, äöü 같은 글자를 적으세요(지금은 “${value}”).`,
  bad_end: (option, value) => `${label(option)}의 “${value}”: 단어가 아닙니다. ${WORD_RULE}`,
  long_end: (option, value) => `${label(option)}의 “${value}”: 256글자를 넘습니다.`,
  conflict: (first, second) => `${label(first)}, ${label(second)} 설정은 함께 쓸 수 없습니다. 하나만 남기세요.`,
  needs_option: (option, needed) => `${label(option)} 설정은 ${label(needed)} 설정과 함께 씁니다.`,
  needs_file: (option, file) => `${label(option)} 설정은 목록 파일에만 적용됩니다. ${label(file)} 항목을 고르세요.`,
  outside_lengths: (option, length, other, range) =>
    `${label(option)} 값(${length})이 ${label(other)} 범위(${range})를 벗어납니다. 하나만 남기세요.`,
  end_length: (end, letters, other, wanted) =>
    `길이가 다릅니다. ${label(end)}: ${letters}글자, ${label(other)}: ${wanted}글자. 하나를 고치거나 비우세요.`,

  bad_schedule_line: (line) =>
    `${line}번째 줄이 단어 쌍도, 일정표의 줄도 아닙니다. 고치거나 지우세요. 열이 더 있다면 머리글에 from,to,note처럼 이름을 적으세요.`,

  no_clues: () => "뜻풀이가 없습니다. 한 줄에 단어, 쉼표나 탭, 뜻풀이 순서로 적으세요.",
  no_clue: (line, text) =>
    `${line}번째 줄의 “${text}”: 단어와 뜻풀이가 아닙니다. 모든 줄에서 똑같이 둘 사이에 쉼표나 탭을 넣거나, 건너뛰려면 줄 앞에 #을 붙이세요.`,
  clue_without_word: (line, text) =>
    `${line}번째 줄의 “${text}”: 글자로만 된 한 단어가 아닙니다. 단어를 뜻풀이 앞에 쓰거나, 머리글에 clue,word처럼 열의 이름을 적으세요.`,
  no_clue_column: (line, text) =>
    `${line}번째 줄의 머리글 “${text}”: 뜻풀이가 어느 열인지 알 수 없습니다. 그 열의 이름을 clue나 뜻풀이로 바꾸세요.`,
  extra_cell: (line, text) =>
    `${line}번째 줄의 “${text}”: 이름 없는 열에 있습니다. 뜻풀이의 일부라면 뜻풀이를 큰따옴표로 감싸고, 아니라면 머리글에 word,clue,notes처럼 모든 열의 이름을 적으세요.`,
  second_clue: (line, word, other) =>
    `${line}번째 줄의 “${word}”: ${other}번째 줄에도 뜻풀이가 있습니다. 하나만 남기세요.`,

  no_cases: () => `케이스가 없습니다. ${CASE_SHAPE}`,
  words_without_list: badCase("단어 목록이 없습니다."),
  computed_case: (line) =>
    `${line}번째 줄: 코드를 실행해야 알 수 있는 케이스입니다. 두 단어와 목록을 호출 안에 직접 적어 주세요.`,
  list_without_words: badCase("시작 단어와 목표 단어가 없습니다."),
  incomplete_case: badCase("케이스가 완전하지 않습니다."),
  open_list: badCase("목록이 닫히지 않았습니다."),
  nested_list: badCase("목록이 닫히지 않았거나 중첩되어 있습니다."),
  early_answer: badCase("케이스가 끝나기 전에 답이 나옵니다."),
  early_target: badCase("목표 단어가 시작 단어보다 먼저 나옵니다."),
  not_a_string: badText("문자열이 아닙니다."),
  bad_word: badText(`단어가 아닙니다. ${WORD_RULE}`),
  long_word: badText("256글자를 넘습니다."),
  not_word_or_pair: badText("단어도, 단어 쌍도 아닙니다."),
  not_a_pair: badText("단어 쌍이 아닙니다."),
  early_pair: badText("사전을 끝내는 ‘*’보다 단어 쌍이 먼저 나옵니다."),
  no_star: (line, judge) =>
    `${line}번째 줄: 단어 쌍 없이 입력이 끝납니다. ${judge} 입력은 한 줄에 한 단어, ‘*’, 단어 쌍 순서입니다.`,
  no_blank_line: (line, judge) =>
    `${line}번째 줄: 단어 쌍 없이 입력이 끝납니다. ${judge} 입력은 한 줄에 한 단어, 빈 줄, 단어 쌍 순서입니다.`,

  other_letters: (word, letters) => `“${word}”: 허용되지 않는 글자가 있습니다(허용: ${letters}).`,
  unequal_lengths: (first, second) => `“${first}”, “${second}”의 길이가 다릅니다.`,
  word_length_limit: (letters, least, most) => `단어의 길이는 ${least}~${most}글자여야 하는데 ${letters}글자입니다.`,
  word_count_limit: (count, least, most) => `목록의 단어는 ${least}~${most}개여야 하는데 ${count}개입니다.`,
  equal_ends: () => "시작 단어와 목표 단어가 같습니다.",
  repeated_word: (word) => `“${word}”: 목록에 두 번 나옵니다.`,
  answer_size_limit: (count, most) => `경로의 단어는 모두 합쳐 ${most}개까지인데 ${count}개입니다.`,

  already_wrapped: () => "이미 검사기가 붙은 코드입니다. 원래 코드를 붙여 넣으세요.",
  no_function: (names) =>
    `매개변수가 세 개인 함수(${names.replace(" or ", ", ")})를 찾지 못했습니다. 제출할 코드 전체를 그대로 붙여 넣으세요.`,
  ladders_unchecked: () => "LeetCode 126의 답은 결과 한 줄에 담을 수 없습니다. 준비된 케이스를 쓰세요.",
  unbalanced_code: (line) => `${line}번째 줄: 괄호나 문자열, 주석의 짝이 맞지 않습니다. 코드 전체를 붙여 넣으세요.`,
  extends_std: (line) =>
    `${line}번째 줄: std 네임스페이스에 정의를 더하는 코드는 감쌀 수 없습니다. 해시 함수는 컨테이너에 직접 넘기세요.`,

  no_result_line: () =>
    "출력에 ‘wordladder:’로 시작하는 줄이 없습니다. 출력된 내용을 전부 복사하세요. 출력이 없다면 컴파일 오류부터 고치세요.",
  damaged_result_line: () => "결과 줄이 잘렸거나 바뀌었습니다. 줄의 끝까지 다시 복사하세요.",
  newer_result_line: (version) =>
    `버전 ${version}의 결과라서 더 새로운 wordladder가 필요합니다. 페이지를 새로 고치세요.`,
  nothing_checked: () =>
    "풀이를 호출하지 못했습니다. 매개변수의 타입이 문제의 것과 같아야 하고, 클래스에 매개변수 없는 생성자가 있어야 합니다.",
};

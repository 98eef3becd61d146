/* Cutting pasted cases into tokens. Words never hold punctuation, so commas, bars and quotes of every kind
 * only separate them; that one rule covers table rows, calls, JSON, and a spreadsheet's doubled quotes. Lines
 * that a judge's page puts around its cases yield nothing. */
#ifndef CLI_JUDGE_TOKENS_H
#define CLI_JUDGE_TOKENS_H

#include "report.h"

typedef enum {
    TOKEN_END,
    TOKEN_TEXT,
    TOKEN_LABEL, /* text before "=" or ":" */
    TOKEN_OPEN_ARRAY,
    TOKEN_CLOSE_ARRAY,
    TOKEN_OPEN_BRACE,
    TOKEN_CLOSE_BRACE,
} token_kind;

typedef struct {
    token_kind kind;
    bool quoted;
    span text;
    size_t line;
} token;

typedef ARRAY(token) token_list;

#define BEGIN_NAMES "begin|beginword|begin_word|start|startgene|start_gene|from"
#define TARGET_NAMES "target|end|endword|end_word|endgene|end_gene|to"
#define WORDS_NAMES "words|wordlist|word_list|bank|list"
#define ANSWER_NAMES "return|output|expected|answer|result|기댓값|=="

/* So many TOKEN_END close the list, so that a parser can look ahead. */
enum { LOOK_AHEAD = 3 };

token_list tokens_from(span text);

#endif

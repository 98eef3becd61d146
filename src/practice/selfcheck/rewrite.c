#include "practice/selfcheck/rewrite.h"

/* The checker takes these names over. */
static span new_name(span name, wl_language language) {
    static const struct {
        unsigned languages;
        const char *old_name, *new_name;
    } changes[] = {
        {1 << WL_JAVA | 1 << WL_KOTLIN | 1 << WL_CPP, "Solution", "MySolution"},
        {1 << WL_JAVA, "Main", "MyMain"},
        {1 << WL_KOTLIN | 1 << WL_CPP, "main", "myMain"},
        {1 << WL_CPP, "solution", "mySolution"},
        {1 << WL_KOTLIN, "exitProcess", "WordladderSystem.exit"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        if ((changes[i].languages >> language & 1) && span_equal(name, span_of(changes[i].old_name)))
            return span_of(changes[i].new_name);
    return name;
}

static wl_status append(byte_list *out, span text) {
    return bytes_append(out, text.data, text.size);
}

typedef struct {
    rewritten *out;
    wl_language language;
    const char *copied, *end; /* of the source */
    span package;
    bool is_in_main; /* of C++, and it returns a number */
} editor;

/* Keeps the line ends of the text that is replaced. */
static wl_status replace(editor *self, span old_text, span new_text) {
    TRY(append(&self->out->solution, span_between(self->copied, old_text.data)));
    TRY(append(&self->out->solution, new_text));
    for (size_t lines = count_lines(old_text); lines > 0; lines--)
        TRY(bytes_append_text(&self->out->solution, "\n"));
    self->copied = span_end(old_text);
    return WL_OK;
}

/* The last lexeme of a package line, an import or a directive. */
static const lexeme *end_of_line(const editor *self, const lexeme *first) {
    const lexeme *last = first;
    while (last[1].text.size > 0 && !lexeme_is(last, ";")) {
        const span gap = span_between(span_end(last->text), last[1].text.data);
        if (self->language != WL_JAVA && count_lines(gap) > 0) break;
        last++;
    }
    return last;
}

static wl_status take_out_line(editor *self, const lexeme **at, bool is_import) {
    const lexeme *const first = *at;
    *at = end_of_line(self, first);
    const span text = span_between(first->text.data, span_end((*at)->text));
    if (is_import) {
        TRY(append(&self->out->imports, text));
        TRY(bytes_append_text(&self->out->imports, "\n"));
    }
    return replace(self, text, span_of(""));
}

/* Without its package, the file cannot import from itself, nor need it. */
static wl_status edit_heading(editor *self, const lexeme **at) {
    const lexeme *const first = *at, *const last = end_of_line(self, first);
    const lexeme *const name = first + 1 + lexeme_is(&first[1], "static");
    if (last < name) return take_out_line(self, at, false);
    const span path =
        span_between(name->text.data, lexeme_is(last, ";") ? last->text.data : span_end(last->text));
    if (lexeme_is(first, "package")) self->package = path;
    const size_t size = self->package.size;
    const bool is_own = size > 0 && path.size > size && path.data[size] == '.' &&
                        span_equal((span){path.data, size}, self->package);
    /* LeetCode supplies this class unasked, and so does the checker where no site does. */
    const bool is_supplied = span_equal(path, span_of("javafx.util.Pair"));
    return take_out_line(self, at, lexeme_is(first, "import") && !is_own && !is_supplied);
}

static bool defines_function(const lexeme *at) {
    if (!lexeme_is(&at[1], "(")) return false;
    while (at->text.size > 0 && !lexeme_is(at, ") ;"))
        at++;
    return lexeme_is(&at[1], "{");
}

/* In the solution's namespace, its own min() would hide the standard one, which it may well call. */
static wl_status keep_standard_overloads(editor *self, const lexeme *at) {
    if (!lexeme_is(at, "min max swap fill find count sort reverse equal copy") || !defines_function(at))
        return WL_OK;
    TRY(bytes_append_text(&self->out->imports, "#include <algorithm>\nnamespace wl_student { using std::"));
    TRY(append(&self->out->imports, at->text));
    return bytes_append_text(&self->out->imports, "; }\n");
}

/* Headers move out of the solution's namespace. The conditions around them are repeated there. */
static wl_status edit_directive(editor *self, const lexeme **at) {
    const lexeme *const first = *at;
    if (lexeme_is(&first[1], "include")) return take_out_line(self, at, true);
    if (!lexeme_is(&first[1], "if ifdef ifndef elif else endif")) return WL_OK;
    TRY(append(&self->out->imports,
               span_between(first->text.data, span_end(end_of_line(self, first)->text))));
    return bytes_append_text(&self->out->imports, "\n");
}

static wl_status edit(editor *self, const lexeme **place, size_t depth) {
    const lexeme *const at = *place;
    if (self->language == WL_CPP) {
        if (lexeme_is(at, "#")) return edit_directive(self, place);
        if (depth == 0) TRY(keep_standard_overloads(self, at));
        if (depth == 0 && lexeme_is(at, "int signed int32_t") && lexeme_is(&at[1], "main"))
            self->is_in_main = defines_function(&at[1]);
    } else if (depth == 0 && lexeme_is(at, "package import")) {
        return edit_heading(self, place);
    } else if (depth == 0 && self->language == WL_JAVA && lexeme_is(at, "public")) {
        /* A public class needs a file of its own name. */
        const bool has_space = span_end(at->text) < self->end && *span_end(at->text) == ' ';
        return replace(self, (span){at->text.data, at->text.size + has_space}, span_of(""));
    } else if (self->language == WL_KOTLIN && lexeme_is(at, "removeFirstOrNull removeLastOrNull")) {
        /* The checker's import of java.util would hide the only ArrayDeque that has these. */
        if (!strstr(self->out->imports.items, ".ArrayDeque"))
            TRY(bytes_append_text(&self->out->imports, "import kotlin.collections.ArrayDeque\n"));
    } else if (lexeme_is(at, "System") && lexeme_is(&at[1], ".") && lexeme_is(&at[2], "exit")) {
        return replace(self, at->text, span_of("WordladderSystem"));
    }
    return replace(self, at->text, at->is_name ? new_name(at->text, self->language) : at->text);
}

wl_status rewrite_solution(rewritten *self, span source, const lexeme_list *lexemes, wl_language language) {
    editor state = {.out = self, .language = language, .copied = source.data, .end = span_end(source)};
    TRY(bytes_set(&self->imports, span_of("")));
    size_t depth = 0;
    for (const lexeme *at = lexemes->items; at->text.size > 0; at++) {
        depth += lexeme_is(at, "{");
        depth -= lexeme_is(at, "}");
        if (at->is_name || lexeme_is(at, "#")) TRY(edit(&state, &at, depth));
        /* Under another name, main() no longer returns 0 by itself. */
        if (state.is_in_main && depth == 0 && lexeme_is(at, "}")) {
            TRY(replace(&state, at->text, span_of("return 0; }")));
            state.is_in_main = false;
        }
    }
    TRY(append(&self->solution, span_between(state.copied, state.end)));
    return bytes_append_text(&self->solution, "\n");
}

/* ---- Calling it ---- */

static wl_status append_path(byte_list *out, const owner_path *owners, wl_language language) {
    const char *const separator = language == WL_JAVA ? "$" : language == WL_CPP ? "::" : ".";
    for (size_t i = 0; i < owners->count; i++) {
        const owner *const each = &owners->items[i];
        if (each->name.size == 0) continue;
        if (i > 0 || language == WL_CPP) TRY(bytes_append_text(out, separator));
        TRY(append(out, new_name(each->name, language)));
        const bool needs_instance =
            i + 1 == owners->count ? each->kind != OBJECT : each[1].kind == INNER_CLASS;
        if (language == WL_KOTLIN && needs_instance) TRY(bytes_append_text(out, "()"));
    }
    return WL_OK;
}

static wl_status write_cpp_call(byte_list *out, const owner_path *owners, const char *function) {
    const bool is_method = owners->count > 0 && owners->items[owners->count - 1].kind == CLASS;
    TRY(bytes_append_text(out, is_method ? "return std::make_unique<wl_student" : "return wl_student"));
    TRY(append_path(out, owners, WL_CPP));
    TRY(bytes_append_text(out, is_method ? ">()->" : "::"));
    TRY(append(out, new_name(span_of(function), WL_CPP)));
    return bytes_append_text(out, "(wl_begin, wl_target, wl_list);");
}

static wl_status write_kotlin_call(byte_list *out, const owner_path *owners, wl_judge judge) {
    TRY(append_path(out, owners, WL_KOTLIN));
    TRY(bytes_append_text(out, owners->count > 0 ? "." : ""));
    TRY(bytes_append_text(out, wl_judge_describe(judge)->function));
    TRY(bytes_append_text(out, "(words[0], words[1], words.drop(2)"));
    return bytes_append_text(out, judge == WL_LEETCODE_127 ? ".toMutableList())" : ".toTypedArray())");
}

wl_status rewrite_call(rewritten *self, const outline *found, wl_language language, wl_judge judge) {
    if (language == WL_JAVA) return append_path(&self->owner, &found->owners, language);
    if (language == WL_KOTLIN) return write_kotlin_call(&self->call, &found->owners, judge);
    return write_cpp_call(&self->call, &found->owners, wl_judge_describe(judge)->function);
}

void rewritten_free(rewritten *self) {
    free(self->imports.items);
    free(self->solution.items);
    free(self->owner.items);
    free(self->call.items);
}

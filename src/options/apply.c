/* Applying checked options to a builder and to a generator. */
#include "lexicon/builder.h"
#include "options/given.h"
#include "puzzle/generator.h"

static wl_status apply_settings(wl_builder *builder, const wl_options *self, bool only_reading) {
    for (size_t i = 0; i < option_row_count; i++)
        if (option_rows[i].is_setting && (option_rows[i].reads_files || !only_reading))
            TRY(wl_builder_set(builder, option_rows[i].setting, self->given[i].range.least));
    const owned_texts *const keys = &option_named(self, "key")->values;
    for (size_t i = 0; i < keys->count; i++)
        TRY(wl_builder_add_key(builder, keys->items[i]));
    TRY(wl_builder_set_layout(builder, option_value_text(self, "layout")));
    return wl_builder_set_encoding(builder, option_value_text(self, "encoding"));
}

/* Where none of the needed lengths is kept, the kept ones are loaded, so that the list is not refused. */
static void narrow_lengths(wl_builder *builder, number_range kept) {
    size_t *const least = &builder->settings[WL_SET_MIN_LENGTH];
    size_t *const most = &builder->settings[WL_SET_MAX_LENGTH];
    *least = larger(*least, kept.least);
    *most = smaller(*most, kept.most);
    if (*least <= *most) return;
    *least = kept.least;
    *most = kept.most;
}

wl_status wl_builder_configure(wl_builder *builder, const wl_options *options, wl_purpose purpose) {
    if (!builder || !options || !options->is_checked || (size_t)purpose > WL_FOR_ENDS)
        return WL_ERROR_ARGUMENT;
    TRY(apply_settings(builder, options, purpose == WL_FOR_ENDS));
    if (option_value_text(options, "ignore-accents"))
        TRY(wl_builder_ignore_accents(builder, options->kept_letters.items));
    if (purpose == WL_FOR_ENDS) return WL_OK;
    if (option_value_text(options, "lengths"))
        narrow_lengths(builder, option_named(options, "lengths")->range);
    const unsigned list = options->summary.builtin;
    if (!list) return WL_OK;
    return wl_builder_add_builtin_list(builder,
                                       purpose == WL_FOR_GENERATING ? list | WL_BUILTIN_PAR_ON_BOTH : list);
}

wl_status wl_generator_configure(wl_generator *generator, const wl_options *options) {
    if (!generator || !options || !options->is_checked) return WL_ERROR_ARGUMENT;
    const char *const from = option_value_text(options, "from"), *const to = option_value_text(options, "to");
    if (from) TRY(wl_generator_set_source(generator, from));
    if (to) TRY(wl_generator_set_target(generator, to));
    if (option_value_text(options, "length")) TRY(generator_set_length(generator, options->summary.length));
    if (option_value_text(options, "unique")) TRY(generator_set_unique(generator));
    if (option_value_text(options, "related")) TRY(wl_generator_set_related(generator));
    if (option_value_text(options, "detour"))
        TRY(wl_generator_set_detour(generator, (int32_t)option_named(options, "detour")->range.least));
    return generator_set_pars(generator, options->pars.items, options->pars.count);
}

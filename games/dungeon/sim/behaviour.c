#include "sim/behaviour.h"

#include <string.h>

/* The build writes this list from the names of the files. */
#include "behaviour_list.h"

#define DECLARE(name) extern const Behaviour name##_behaviour;
#define POINT_TO(name) &name##_behaviour,

EACH_BEHAVIOUR(DECLARE)
static const Behaviour *const ALL[] = {EACH_BEHAVIOUR(POINT_TO) NULL};

const Behaviour *behaviour_named(const char *name)
{
    for (int i = 0; ALL[i]; i++)
        if (strcmp(ALL[i]->name, name) == 0) return ALL[i];
    return NULL;
}

static json_t *describe_words(Words words)
{
    return json_pack("{ss, ss}", "en", words.english, "ja", words.japanese);
}

static json_t *describe_field(const FormField *field)
{
    static const char *const kinds[] = {"number", "whole", "text", "choice"};
    json_t *choices = json_array();
    for (int i = 0; i < MAX_CHOICES && field->choices[i].key; i++)
        json_array_append_new(choices, json_pack("{ss, so}", "key", field->choices[i].key, "label",
                                                 describe_words(field->choices[i].label)));
    return json_pack("{ss, so, ss, sf, sf, sf, so}", "key", field->key, "label",
                     describe_words(field->label), "kind", kinds[field->kind], "low", field->low,
                     "high", field->high, "usual", field->usual, "choices", choices);
}

json_t *behaviours_describe(void)
{
    json_t *list = json_array();
    for (int i = 0; ALL[i]; i++) {
        json_t *form = json_array();
        for (int k = 0; k < MAX_SETTINGS && ALL[i]->form[k].key; k++)
            json_array_append_new(form, describe_field(&ALL[i]->form[k]));
        json_array_append_new(list, json_pack("{ss, so, so, so}", "name", ALL[i]->name, "label",
                                              describe_words(ALL[i]->label), "help",
                                              describe_words(ALL[i]->help), "form", form));
    }
    return list;
}

/* Calls that a game should not have made. They do nothing, and are named in the log. */
#pragma once

#include <kaze/error.h>

#include <stddef.h>
#include <stdint.h>

/* Warns "function: subject fault", once for each function and subject. All must be literals. */
void kz_misuse(const char *function, const char *subject, const char *fault);

#define KZ_MISUSE(subject, fault) kz_misuse(__func__, subject, fault)

static inline void *kz_expect(void *found, uint32_t generation, const char *function,
                              const char *subject)
{
    if (!found && generation) kz_misuse(function, subject, "is stale");
    return found;
}

/* Gives `found`, which is what `id` stands for, and warns if the id is stale. A zero id is not. */
#define KZ_EXPECT(found, id) kz_expect(found, (id).generation, __func__, "`" #id "`")

static inline bool kz_check(bool ok, const char *function, const char *subject, const char *fault)
{
    if (!ok) kz_misuse(function, subject, fault);
    return ok;
}

/* Gives `ok`, and warns if it is false. */
#define KZ_CHECK(ok, subject, fault) kz_check(ok, __func__, subject, fault)

/* Whether an enum or a number is from 0 to under `count`. Warns if not. */
#define KZ_IN_RANGE(value, count) \
    KZ_CHECK((unsigned)(value) < (unsigned)(count), "`" #value "`", "is out of range")

/* Gives the text, or warns and gives "". */
#define KZ_TEXT(text) ((text) ? (text) : (KZ_MISUSE("`" #text "`", "is NULL"), ""))

/* Gives the pointer, or one to a zero value that lasts to the end of the block. */
#define KZ_OR_EMPTY(Type, pointer) ((pointer) ? (pointer) : &(const Type){0})

/* For a call that has a KzError. */
static inline bool kz_path_is_given(const char *path, KzError *err)
{
    if (!path) kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "the path is NULL");
    return path != NULL;
}

/* Fails, naming the field, unless it is from `low` to `high`. With no `err`, it warns. */
bool kz_field_is_within(float value, const char *name, float low, float high, KzError *err);

#include "gfx/device.h"

#include "core/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LOG_SIZE = 2048 };

/* Cuts a driver's log down to its first error, or failing that its first line. */
static char *first_error(char *log)
{
    char *line = strstr(log, "error");
    if (!line) line = strstr(log, "ERROR");
    if (!line) line = log;
    while (line > log && line[-1] != '\n') line--;
    line[strcspn(line, "\n")] = 0;
    return line;
}

/* Drivers start an error with "0:12(5): ", "0(12) : " or "ERROR: 0:12: ". */
static void report(const KzGfxProgramDesc *desc, char *log, KzError *err)
{
    const char *text = first_error(log);
    const char *place = strncmp(text, "ERROR: ", 7) == 0 ? text + 7 : text;
    if (isdigit((unsigned char)place[0]) && (place[1] == ':' || place[1] == '(')) {
        char *rest;
        long line = strtol(place + 2, &rest, 10), file = line / KZ_SOURCE_FILE_LINES;
        const char *cause = strstr(rest, ": ");
        if (cause && line > 0 && file < desc->file_count) {
            kz_error_set(err, KZ_ERROR_FORMAT, desc->files[file], "line %ld: %s",
                         line % KZ_SOURCE_FILE_LINES, cause + 2);
            return;
        }
    }
    kz_error_set(err, KZ_ERROR_FORMAT, desc->files[0], "%s", text);
}

/* Returns 0 on failure. */
static GLuint compile_stage(GLenum stage, const KzGfxProgramDesc *desc, KzError *err)
{
    const char *parts[] = {KZ_GLSL_VERSION "precision highp float;\nprecision highp int;\n",
                           stage == GL_VERTEX_SHADER ? "#define KZ_VERTEX\n"
                                                     : "#define KZ_FRAGMENT\n",
                           "#line 1\n", desc->source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, KZ_COUNT(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) return shader;
    char log[LOG_SIZE] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    report(desc, log, err);
    glDeleteShader(shader);
    return 0;
}

static bool link_stages(GLuint program, const GLuint stages[2], const KzGfxProgramDesc *desc,
                        KzError *err)
{
    for (int i = 0; i < 2; i++) glAttachShader(program, stages[i]);
    glLinkProgram(program);
    /* A driver keeps each stage's source and syntax tree for as long as it is attached. */
    for (int i = 0; i < 2; i++) glDetachShader(program, stages[i]);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return true;
    char log[LOG_SIZE] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    report(desc, log, err);
    return false;
}

void kz_gfx_use_program(KzGfx *gfx, const KzGfxProgram *program)
{
    if (gfx->program != program) glUseProgram(program ? program->name : 0);
    gfx->program = program;
}

KzGfxProgram *kz_gfx_program_create(KzGfx *gfx, const KzGfxProgramDesc *desc, KzError *err)
{
    GLuint name = glCreateProgram(), stages[2] = {compile_stage(GL_VERTEX_SHADER, desc, err)};
    if (stages[0]) stages[1] = compile_stage(GL_FRAGMENT_SHADER, desc, err);
    bool is_linked = stages[1] && link_stages(name, stages, desc, err);
    for (int i = 0; i < 2; i++) glDeleteShader(stages[i]);
    if (!is_linked) {
        glDeleteProgram(name);
        return NULL;
    }
    KzGfxProgram *program = KZ_NEW(KzGfxProgram);
    program->name = name;
    kz_gfx_use_program(gfx, program);
    for (int unit = 0; unit < KZ_GFX_TEXTURE_UNITS; unit++)
        if (desc->textures[unit])
            glUniform1i(glGetUniformLocation(name, desc->textures[unit]), unit);
    for (int slot = 0; slot < KZ_GFX_UNIFORM_SLOTS; slot++) {
        if (!desc->blocks[slot]) continue;
        GLuint block = glGetUniformBlockIndex(name, desc->blocks[slot]);
        if (block != GL_INVALID_INDEX) glUniformBlockBinding(name, block, slot);
    }
    gfx->stats.live_objects++;
    return program;
}

void kz_gfx_program_destroy(KzGfx *gfx, KzGfxProgram *program)
{
    if (!program) return;
    if (gfx->program == program) kz_gfx_use_program(gfx, NULL);
    glDeleteProgram(program->name);
    gfx->stats.live_objects--;
    free(program);
}

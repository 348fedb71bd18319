#include "gfx/opengl.h"

#include "platform/platform.h"

#include <string.h>

#if !defined(__EMSCRIPTEN__)
#define DEFINE(name, type) PFNGL##type##PROC name;
KZ_EACH_GL_FUNCTION(DEFINE)

bool kz_gl_load(KzError *err)
{
#define ROW(name, type) {#name, &(name)},
    static const struct {
        const char *name;
        void *pointer;
    } functions[] = {KZ_EACH_GL_FUNCTION(ROW)};
    for (int i = 0; i < KZ_COUNT(functions); i++) {
        void *address = kz_platform_gl_function(functions[i].name);
        if (!address)
            return kz_error_set(err, KZ_ERROR_DEVICE, NULL,
                                "Kaze needs OpenGL 3.3, but the driver has no %s",
                                functions[i].name);
        memcpy(functions[i].pointer, &address, sizeof address);
    }
    const char *version = (const char *)glGetString(GL_VERSION);
    return (version && strcmp(version, "3.3") >= 0) ||
           kz_error_set(err, KZ_ERROR_DEVICE, NULL, "Kaze needs OpenGL 3.3, but the driver has %s",
                        version ? version : "none");
}

bool kz_gl_has_extension(const char *name)
{
    GLint count = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLint i = 0; i < count; i++)
        if (strcmp((const char *)glGetStringi(GL_EXTENSIONS, (GLuint)i), name) == 0) return true;
    return false;
}
#endif

/* OpenGL. On the desktop its functions are pointers, which the driver fills in. */
#pragma once

#include <kaze/error.h>

#if defined(__EMSCRIPTEN__)
#include <GLES3/gl3.h>

#include <GLES2/gl2ext.h>
#define KZ_GLSL_VERSION "#version 300 es\n"
#else
#define APIENTRY /* So that the header leaves windows.h out. */
#include <GL/glcorearb.h>
#define KZ_GLSL_VERSION "#version 330 core\n"
#define GL_TEXTURE_MAX_ANISOTROPY_EXT GL_TEXTURE_MAX_ANISOTROPY
#define GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT GL_MAX_TEXTURE_MAX_ANISOTROPY

// clang-format off
#define KZ_EACH_GL_FUNCTION(X) \
    X(glActiveTexture, ACTIVETEXTURE) \
    X(glAttachShader, ATTACHSHADER) \
    X(glBindBuffer, BINDBUFFER) \
    X(glBindBufferBase, BINDBUFFERBASE) \
    X(glBindFramebuffer, BINDFRAMEBUFFER) \
    X(glBindRenderbuffer, BINDRENDERBUFFER) \
    X(glBindSampler, BINDSAMPLER) \
    X(glBindTexture, BINDTEXTURE) \
    X(glBindVertexArray, BINDVERTEXARRAY) \
    X(glBlendFunc, BLENDFUNC) \
    X(glBlitFramebuffer, BLITFRAMEBUFFER) \
    X(glBufferData, BUFFERDATA) \
    X(glBufferSubData, BUFFERSUBDATA) \
    X(glClear, CLEAR) \
    X(glClearColor, CLEARCOLOR) \
    X(glCompileShader, COMPILESHADER) \
    X(glCreateProgram, CREATEPROGRAM) \
    X(glCreateShader, CREATESHADER) \
    X(glCullFace, CULLFACE) \
    X(glDeleteBuffers, DELETEBUFFERS) \
    X(glDeleteFramebuffers, DELETEFRAMEBUFFERS) \
    X(glDeleteProgram, DELETEPROGRAM) \
    X(glDeleteRenderbuffers, DELETERENDERBUFFERS) \
    X(glDeleteSamplers, DELETESAMPLERS) \
    X(glDeleteShader, DELETESHADER) \
    X(glDeleteTextures, DELETETEXTURES) \
    X(glDeleteVertexArrays, DELETEVERTEXARRAYS) \
    X(glDepthFunc, DEPTHFUNC) \
    X(glDepthMask, DEPTHMASK) \
    X(glDetachShader, DETACHSHADER) \
    X(glDisable, DISABLE) \
    X(glDisableVertexAttribArray, DISABLEVERTEXATTRIBARRAY) \
    X(glDrawArraysInstanced, DRAWARRAYSINSTANCED) \
    X(glDrawBuffers, DRAWBUFFERS) \
    X(glDrawElementsInstanced, DRAWELEMENTSINSTANCED) \
    X(glEnable, ENABLE) \
    X(glEnableVertexAttribArray, ENABLEVERTEXATTRIBARRAY) \
    X(glFinish, FINISH) \
    X(glFlush, FLUSH) \
    X(glFramebufferRenderbuffer, FRAMEBUFFERRENDERBUFFER) \
    X(glFramebufferTexture2D, FRAMEBUFFERTEXTURE2D) \
    X(glFramebufferTextureLayer, FRAMEBUFFERTEXTURELAYER) \
    X(glFrontFace, FRONTFACE) \
    X(glGenBuffers, GENBUFFERS) \
    X(glGenFramebuffers, GENFRAMEBUFFERS) \
    X(glGenRenderbuffers, GENRENDERBUFFERS) \
    X(glGenSamplers, GENSAMPLERS) \
    X(glGenTextures, GENTEXTURES) \
    X(glGenVertexArrays, GENVERTEXARRAYS) \
    X(glGenerateMipmap, GENERATEMIPMAP) \
    X(glGetError, GETERROR) \
    X(glGetFloatv, GETFLOATV) \
    X(glGetIntegerv, GETINTEGERV) \
    X(glGetProgramInfoLog, GETPROGRAMINFOLOG) \
    X(glGetProgramiv, GETPROGRAMIV) \
    X(glGetShaderInfoLog, GETSHADERINFOLOG) \
    X(glGetShaderiv, GETSHADERIV) \
    X(glGetString, GETSTRING) \
    X(glGetStringi, GETSTRINGI) \
    X(glGetTexImage, GETTEXIMAGE) \
    X(glGetUniformBlockIndex, GETUNIFORMBLOCKINDEX) \
    X(glGetUniformLocation, GETUNIFORMLOCATION) \
    X(glLinkProgram, LINKPROGRAM) \
    X(glPixelStorei, PIXELSTOREI) \
    X(glPolygonMode, POLYGONMODE) \
    X(glPolygonOffset, POLYGONOFFSET) \
    X(glReadBuffer, READBUFFER) \
    X(glReadPixels, READPIXELS) \
    X(glRenderbufferStorage, RENDERBUFFERSTORAGE) \
    X(glSamplerParameterf, SAMPLERPARAMETERF) \
    X(glSamplerParameteri, SAMPLERPARAMETERI) \
    X(glScissor, SCISSOR) \
    X(glShaderSource, SHADERSOURCE) \
    X(glTexImage2D, TEXIMAGE2D) \
    X(glTexImage3D, TEXIMAGE3D) \
    X(glTexParameteri, TEXPARAMETERI) \
    X(glTexSubImage2D, TEXSUBIMAGE2D) \
    X(glUniform1i, UNIFORM1I) \
    X(glUniformBlockBinding, UNIFORMBLOCKBINDING) \
    X(glUseProgram, USEPROGRAM) \
    X(glVertexAttribDivisor, VERTEXATTRIBDIVISOR) \
    X(glVertexAttribIPointer, VERTEXATTRIBIPOINTER) \
    X(glVertexAttribPointer, VERTEXATTRIBPOINTER) \
    X(glViewport, VIEWPORT)
// clang-format on

/* Their symbols take a prefix, so that a game can still link with OpenGL itself. */
#define KZ_DECLARE_GL_FUNCTION(name, type) extern PFNGL##type##PROC name __asm__("kz_" #name);
KZ_EACH_GL_FUNCTION(KZ_DECLARE_GL_FUNCTION)

/* Needs a current context. Fails if that is older than 3.3. */
bool kz_gl_load(KzError *err);

bool kz_gl_has_extension(const char *name);
#endif

/* Lua raises its errors with longjmp, which not every wasi-libc has. Clang knows these two
   functions by name, and turns them into WebAssembly exceptions and calls to setjmp.c. */
#pragma once

typedef struct {
  void *frame;
  unsigned label;
  /* Clang's catching code reads these two, in this order. */
  struct {
    void *target;
    int value;
  } thrown;
} jmp_buf[1];

int setjmp(jmp_buf) __attribute__((returns_twice));
_Noreturn void longjmp(jmp_buf, int);

#define _setjmp setjmp
#define _longjmp longjmp

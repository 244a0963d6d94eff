/* What clang calls in place of setjmp and longjmp. */
#include "setjmp.h"

/* The number by which clang knows the tag `__c_longjmp`. */
#define LONGJMP_TAG 1

void __wasm_setjmp(jmp_buf target, unsigned label, void *frame) {
  target->frame = frame;
  target->label = label;
}

/* Where to go on, or 0 if the jump is for another frame. */
unsigned __wasm_setjmp_test(jmp_buf target, void *frame) {
  return target->frame == frame ? target->label : 0;
}

void __wasm_longjmp(jmp_buf target, int value) {
  target->thrown.target = target;
  target->thrown.value = value == 0 ? 1 : value;
  __builtin_wasm_throw(LONGJMP_TAG, &target->thrown);
}

/* Earlier versions define the tag themselves. */
#if __clang_major__ >= 22
__asm__(".globl __c_longjmp\n"
        ".tagtype __c_longjmp i32\n"
        "__c_longjmp:\n");
#endif

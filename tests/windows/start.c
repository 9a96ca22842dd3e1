/* What code built for MSVC takes from Microsoft's C runtime, and MinGW's libraries do not have. */
#include <stdlib.h>

/* Rust asks Windows for its arguments, and ignores these. */
int main(int count, char **arguments);

void mainCRTStartup(void) { exit(main(0, NULL)); }

/* Any object that uses floats refers to this. */
int _fltused;

/* A panic is a C++ exception, whose type points at this table. Nothing calls through it. */
void *type_info_table __asm__("\"??_7type_info@@6B@\"");

/* The stack probe, which MinGW has under another name. */
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");

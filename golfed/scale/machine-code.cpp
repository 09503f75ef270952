// The C++ is only a wrapper: .ascii drops raw x86-64 code into main, at one
// counted byte per byte. Compare it with other machine code, not with C++ golf.
// The file is not UTF-8. To read it, build it and run objdump -d -Mintel.
//
// A turtle paints a 22-column canvas. A stroke is three bytes: a count, a
// character and a step. The position is bl, so it wraps at 256 and any jump is
// one step. Eleven strokes draw the foot, the post, the newlines and a pan.
//
//   jmp go; data                   "*-_", then strokes: a pan, the stand
//   xchg rbp,rax                   glibc calls main through rax: a free pointer
//   push rsi; pop rdi              argv and what follows it become the canvas
//   mov rsi,[rsi+8]; dec rsi       an empty string, then left, then right
//   sub al,65; cmp al,26; sbb ...  the carry of each letter test adjusts the 3
//   neg edx; loop                  at each NUL, so edx ends as right minus left
//   cdq; neg eax; adc edx,edx      the sign, t, in five bytes
//   rep stosb                      spaces
//   (t*x+8)/3                      the beam's row; the remainder picks a glyph
//   add bl,ah; mov [rdi+rbx],al    one step of a stroke
//   mov cl,6; sub bl,28            pile a string, six to a row, moving up
//   add dh,48; jns                 three rounds of strokes and a string: the
//                                  stand with the empty string, then each pan
//   syscall                        one write, then fall into main's own return
//
// NUL, newline, quote and backslash would need escaping twice, for C++ and for
// the assembler. So strokes store their character plus one, and registers and
// encodings are chosen to avoid those bytes.
// @input args
// @toolchain g++-12 x86_64 debian
main(){asm(".ascii \"ë$*-_0ë]]+.+\r`ÿ/*}!H•‰ù‰úV_H‹vHÿÎV1ÛˆØ,A<ƒÚ, <Ú¬< wîtù÷Úâõ’™÷ØÒ° þÉWóª_Hu±\rAù¯ÂƒÀöuˆãöe#È“ŠDˆDââ³íkÒ,€êZ¬ˆÁf­ÿÈÜˆâù€>rí^±€ë¬< tûr	ˆÿÃâòëëVHu	³?(ÓˆÚ€Æ0yÇW^jX‰Ç™²òX\"");}

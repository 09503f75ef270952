// The C++ is only a wrapper: .ascii drops raw x86-64 code into main, at one
// counted byte per byte. Compare it with other machine code, not with C++ golf.
// The file is not UTF-8. To read it, build it and run objdump -d -Mintel.
//
// Nothing is parsed. A deal is always 224 bytes of text, and in it only a shape
// follows a space. So the top of a pile is the last " 1" to " 4" in those bytes.
// Each draw searches backwards for its card and wipes it, and a miss is the end.
//
//   dec edi; mul edi; mov dh,16   read the input over argv, which glibc leaves
//   syscall                       in both rsi and rbx
//   imul ecx,edx,0x321001ff       hash a card's four bytes of text to its value;
//   shr ecx,28; add edi,ecx       on the first turn, 4096 hashes to 0
//   mov cl,221; lodsw             221 is the last space of the deal, and also
//   mov eax,[rsi+rcx]; mov al,32  the distance from rsi to the next draw
//   cmp [rbx+rcx],ax; loopne      the search
//   cdq; xchg edx,[rbx+rcx-1]     take the card and wipe it; je draws again
//   push rcx; push "%d false"     the format, ended by the 0 that a miss leaves
//   mov esi,edi; sub edi,100      count down by 100 until it borrows; passing
//   mov qword [rbp-13],"true"     through 0 overwrites the word and adds a NUL
//   push rsp; pop rdi
//   push [rbp+8]; jc printf       printf returns straight to main's caller
//
// The assembler links printf, so there is no header. The borrow is certain, and
// jc is shorter than jmp. No byte is a NUL, a newline, a quote or a backslash,
// which would need escaping twice.
// @toolchain g++-12 x86_64 debian
main(){asm(".ascii \"ÿÏ÷ç¶iÊÿ2ÁéÏ±Ýf­‹° f9àú™‡TÿtßQH¸%d falseP‰þƒïduHÇEótruesñT_ÿu\";jc printf");}

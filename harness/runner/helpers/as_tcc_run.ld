/* Lays a program out as `tcc -run` does: in one block that can be written and run, with the addresses
   of the library's functions right after its last variable. A program that writes past that variable
   then crashes at its next call, as it would there. */
SECTIONS {
    .tcc_data ALIGN(4096) : { a.o(.text) . = ALIGN(16); a.o(.data*) }
    .tcc_bss ALIGN(16) : { a.o(.bss COMMON) }
    /* Zeros before data must be in the file, unless a new page starts after them. */
    .tcc_calls ALIGN(SIZEOF(.tcc_bss) > 1M ? 4096 : 16) + (SIZEOF(.tcc_bss) > 1M ? 4096 : 0) : { *(.got.plt) *(.got) }
    /* Beside these, addr2line would not look at tcc's own kind of line table. */
    /DISCARD/ : { *crt?.o(.debug*) }
    .tcc_heap : { . += 8K; }
} INSERT AFTER .bss;

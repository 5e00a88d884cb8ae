; Power-on, and the two ways to start a foreground program.

STACK_TOP       equ $C000

; Programs tell the models apart by this address, which the low jumpblock holds.
        section $0580,$057B,$0591
power_on:
        di
        trap MC_POWER_ON
        ld de,show_banner
        ld hl,0
        jp start_program

        section
mc_boot_program:                        ; HL is the loader, which gives carry and the new program's entry in HL
        trap MC_STACK_LOADER
        ld hl,.resets
        call call_each
        ld hl,.loaded
        ex (sp),hl
        jp (hl)
.loaded:
        trap MC_JUDGE_LOADER
        dw mc_start_program, .failed
.failed:
        ld de,show_load_failed
        jp start_program
.resets:
        dw sound_reset, kl_choke_off, km_reset, txt_reset, scr_reset, upper_rom_enable, 0

        section
call_each:                              ; of the routines in the list at HL, which ends with 0
        ld e,(hl)
        inc hl
        ld a,(hl)
        ld d,a
        or e
        ret z
        inc hl
        push hl
        call PCDE_INSTRUCTION
        pop hl
        jr call_each

; Protected loaders search the ROM for parts of this routine: for its IM 1, to find its start, and for its call to
; &0044, to find JUMP RESTORE in the next call. So it lies where Amstrad's does.
        section $060B,$0606,$061C
mc_start_program:
        ld de,show_nothing
start_program:                          ; calls DE to print a message, and enters HL in ROM C; if HL is 0, BASIC
        di
        im 1
        ld sp,STACK_TOP
        trap MC_CLEAR_MACHINE
        push hl
        push bc
        push de
        call install_kernel
        call jump_restore
        ld hl,.packs
        call call_each
        ld hl,.announced
        ex (sp),hl
        ei
        jp (hl)
.announced:
        pop bc
        pop hl
        jp enter_foreground
.packs: dw km_initialise, sound_reset, scr_initialise, txt_initialise, gra_initialise, cas_initialise
        dw mc_reset_printer, 0

        section $0077
enter_foreground:
        trap MC_SET_FOREGROUND
        ld sp,STACK_TOP
        ld hl,$ABFF                     ; the last byte of the memory pool,
        ld de,$0040                     ; its first,
        ld bc,$B0FF                     ; and the last that the program may use
        rst $18
        dw foregroundEntry
        rst 0

        section
show_banner:
        ld hl,banner
        ld b,banner_end-banner
        jr print_message
show_load_failed:
        ld hl,load_failed
        ld b,load_failed_end-load_failed
print_message:                          ; B characters at HL
        ld a,(hl)
        inc hl
        call TXT_OUTPUT
        djnz print_message
show_nothing:
        ret

load_failed:
        db "*** PROGRAM LOAD FAILED ***", 13, 10
load_failed_end:

; Programs read the keyboard's language from the letter in brackets, at &069E on the 6128.
        if 6128
        section $0677                   ; programs that imitate a reset call this
        jp show_banner
        section $067C
banner: db 31, 2, 2, "Patatrac  128K Microcomputer  (v3)"
        endif
        if 664
        section
banner: db 31, 2, 2, "Patatrac  64K Microcomputer  (v2)"
        endif
        if 464
        section
banner: db 31, 2, 2, "Patatrac  64K Microcomputer  (v1)"
        endif
        db 31, 2, 4, "Free firmware and BASIC for the CPC,"
        db 31, 2, 5, "under the MIT licence."
        db 31, 1, 7
banner_end:

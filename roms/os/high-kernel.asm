; The part of the kernel that switches ROMs, and so runs in RAM. It has no traps, since those work only in ROM.
;
; As the firmware manual lays down, B' holds the Gate Array's port and C' its mode and ROM state, and the carry in F'
; is set only in the interrupt path. Each `org` is an address that programs know: see roms/README.md. Nothing here may
; change itself, since loaders find this code in the ROM by searching for the copy in RAM.
;
; Every kind of call works in three parts. Its entry steps aside into the second register set, AF included, and reads
; its operand into DE and A. `call_in_state` or `call_in_rom` then stacks what must be put back, and `resume` gives the
; caller's registers to the routine. On the way back, `resume` gives the routine's registers to the caller.

FIRST_STATE_SELECT equ $FC              ; from here up, a far address names a ROM state and not a ROM
NO_ROMS_SELECT  equ $FF
ROM_CLASS       equ $C000
ROM_MARK        equ $C001
EVENT_CLASS     equ 3

        section high_kernel_image runs at $B900
high_jumpblock:
        jp upper_rom_enable
        jp upper_rom_disable
        jp lower_rom_enable
        jp lower_rom_disable
        jp rom_restore
        jp rom_select
        jp current_selection
        jp probe_rom
        jp rom_deselect
        jp ram_ldir
        jp ram_lddr
poll_synchronous:
        ld a,(synchronousQueue+1)
        and a
        jr nz,compare_priorities
        ret

        if 664,6128
        org $B92A
scan_needed:
        ld hl,tickerDivider
        ld (hl),1
        ret
        endif

compare_priorities:                     ; carry if the first event in the queue outranks the one being served
        push ix
        ld ix,(synchronousQueue)
        ld a,(eventPriority)
        cp (ix+EVENT_CLASS)
        pop ix
        ret

; Programs do the first steps themselves and jump in, or lay a jump of their own over some of them. So the registers
; are as they expect 4, 7 and 15 bytes in. Through `tick`, the interrupted ROM state is in A'.
        org $B939,$B941
interrupt:
        di
        ex af,af'
        org $B93D,$B945
        exx
        ld a,c
        scf
        org $B940,$B948
        ex af,af'
        push af
        res LOWER_OFF_BIT,c
        out (c),c
        org $B948,$B950
        call tick
end_interrupt:
        ld hl,pendingWork
        xor a
        ex af,af'
        ld c,a
        ld b,GATE_ARRAY>>8
        ld a,(hl)                       ; from &01 to &7F, work is due and no earlier interrupt is doing it
        dec a
        cp b
        call c,serve_pending
        out (c),c
        exx
        pop af
        ei
        ret

serve_pending:                          ; of what the events do to C', only a change of mode lasts
        push bc
        res LOWER_OFF_BIT,c
        exx
        call serve_events
        exx
        ld a,c
        pop bc
        xor c
        and MODE_BITS
        xor c
        ld c,a
        ret

ram_lddr:
        call far_call
        dw .address
        ret
.address:
        dw .copy
        db NO_ROMS_SELECT
.copy:  lddr
        ret

        org $B97C,$B984
low_pchl:
        push hl
        call step_aside
        jr call_low_address
        org $B982,$B98A
low_jump:
        di
        ex af,af'
        exx
        pop hl
        ld e,(hl)
        inc hl
        ld a,(hl)
call_low_address:                       ; A and E: bit 15 turns the upper ROM off, and bit 14 the lower
        ld h,a
        and $3F
        ld d,a
        xor h
        rrca
        rrca
        rrca
        rrca
call_in_state:                          ; calls DE with the ROM bits in A
        push bc
        res LOWER_OFF_BIT,c
        res UPPER_OFF_BIT,c
        org $B997,$B99F                 ; protected programs look for this call's return address on their stack
        call enter_routine
        di
        ex af,af'
        exx
        pop hl
return_to_state:                        ; L
        ld a,l
        xor c
        and ROM_BITS
        xor c
        jp resume

step_aside:                             ; for an entry that has pushed HL, which goes into DE with its high byte in A
        di
        ex af,af'
        exx
        pop hl
        pop de
        ld a,d
        jp (hl)

current_selection:
        ld a,(selectedRom)
        ret

        org $B9B1,$B9B9
far_pchl:
        push bc
        push hl
        call step_aside
        pop hl
        jr call_far_address
        org $B9B9,$B9C1
far_icall:
        push hl
        call step_aside
        jr read_far_address
        org $B9BF,$B9C7
far_call:
        di
        ex af,af'
        exx
        pop hl
        ld a,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        ld e,a
read_far_address:                       ; at DE
        ex de,hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld l,(hl)
call_far_address:                       ; DE, with the ROM select in L
        ld a,l
        sub FIRST_STATE_SELECT
        jr c,call_in_rom
        add a,a
        add a,a
        jr call_in_state

; Disc ROMs reach through this frame to their caller, so its shape is fixed: IY, the old ROM and state, a return.
call_in_rom:                            ; calls DE in the ROM whose number is in L
        ld a,l
        push iy
        ld hl,selectedRom
        ld b,(hl)
        push bc
        ld (hl),a
        ld b,ROM_SELECT>>8
        out (c),a
        ld b,GATE_ARRAY>>8
        cp backgroundSlots
        jr nc,.enter
        add a,a
        add a,romWorkspaces&$FF         ; the table is in the same page as selectedRom
        ld l,a
        ld a,(hl)
        ld iyl,a
        inc l
        ld a,(hl)
        ld iyh,a
.enter: res UPPER_OFF_BIT,c
        ld a,LOWER_OFF
        call enter_routine
        jp return_to_rom

ram_ldir:
        call far_call
        dw .address
        ret
.address:
        dw .copy
        db NO_ROMS_SELECT
.copy:  ldir
        ret

        org $BA10,$BA17
side_pchl:
        push hl
        call step_aside
        jr call_side_address
        org $BA16,$BA1D
side_call:
        call step_aside                 ; DE is the return address, where the operand lies
        ex de,hl
        ld e,(hl)
        inc hl
        ld a,(hl)
        inc hl
        push hl
call_side_address:                      ; A and E: the top two bits count ROMs from the foreground program's
        ld h,a
        or $C0
        ld d,a
        jr add_foreground_rom

        org $BA2E,$BA35
firm_jump:
        di
        exx
        ld hl,.back
        ex (sp),hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        push de
        res LOWER_OFF_BIT,c
        jr send_state
.back:  di
        exx
        set LOWER_OFF_BIT,c
        jr send_state

add_foreground_rom:
        ld a,(foregroundRom)
        ld l,a
        ld a,h
        rlca
        rlca
        and 3
        add a,l
        ld l,a
        jr call_in_rom

return_to_rom:
        di
        ex af,af'
        exx
        pop hl
        ld a,h
        ld (selectedRom),a
        ld b,ROM_SELECT>>8
        out (c),a
        ld b,GATE_ARRAY>>8
        pop iy
        jp return_to_state

enter_routine:                          ; at DE, with the ROMs in A turned off
        push de
        or c
resume:                                 ; in the state in A
        ld c,a
        ex af,af'
send_state:
        out (c),c
        exx
        ei
        ret

rom_select:
        call exchange_roms
        call upper_rom_enable
        ld b,a
        ret

probe_rom:
        call rom_select
        ld hl,(ROM_MARK)
        ld a,(ROM_CLASS)
rom_deselect:
        push af
        push bc
        call exchange_roms
        pop af
        call rom_restore
        pop af
        ld b,a
        ret

; Each of these names a bit of the state in E, and in D what that bit is to be. The old state is left in A.
upper_rom_enable:
        di
        exx
        ld de,UPPER_OFF
        jr change_state
upper_rom_disable:
        di
        exx
        ld de,$FF00+UPPER_OFF
        jr change_state
lower_rom_enable:
        di
        exx
        ld de,LOWER_OFF
        jr change_state
lower_rom_disable:
        di
        exx
        ld de,$FF00+LOWER_OFF
        jr change_state
rom_restore:
        di
        exx
        ld d,a
        ld e,ROM_BITS
change_state:
        ld a,c
        ex af,af'
        ld a,c
        xor d
        and e
        xor c
        jr resume

        org $BACB,$BAC6
ram_lam:                                ; C' is left as it is, so sending it puts the ROMs back
        push hl
        di
        exx
        pop hl
        ld a,c
        set UPPER_OFF_BIT,a
        set LOWER_OFF_BIT,a
        out (c),a
        ld a,(hl)
        jp send_state

exchange_roms:                          ; selects ROM C, and leaves the old one in C
        ld a,(selectedRom)
        ld b,a
        ld a,c
        ld c,b
        ld (selectedRom),a
        ld b,ROM_SELECT>>8
        out (c),a
        ret
high_kernel_end:

; BASIC, the foreground ROM in slot 0. The language itself is in src/basic.
        section $C000
        db $80, 1                       ; the on-board foreground ROM, mark 1
        if 464
        db 0
        endif
        if 664
        db 1
        endif
        if 6128
        db 2
        endif
        db 0
        dw names

; DE is the first byte that BASIC may use, and HL the last.
        ld sp, $C000
        call KL_ROM_WALK
        trap BASIC_START
        dw go_on, after_firmware, call_machine_code

go_on:  trap BASIC_GO_ON
        dw go_on, after_firmware, call_machine_code

after_firmware:
        trap BASIC_AFTER_FIRMWARE
        dw go_on, after_firmware, call_machine_code

call_machine_code:
        rst $18
        if 464
        dw $AE72
        else
        dw $AE55
        endif
        jr go_on

names:  str "BASIC"
        db 0

; BASIC knows its own events by these routines, and serves them itself.
        section $C879,$C929,$C926
        ret
        section $C45E,$C495,$C492
        ret

; Programs tell the models apart by this byte.
        section $DE01
        if 464
        db $71
        endif
        if 664
        db $7C
        endif
        if 6128
        db $C9
        endif

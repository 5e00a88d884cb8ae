; The screen, text and graphics packs are TypeScript. These are the calls that they make to a program's own routines.
        use src/firmware/text/variables.ts TEXT_VARIABLES

        section $1480                   ; callUndrawCursor
        push af
        call IND_TXT_UNDRAW_CURSOR
        jr cursor_done

        section $1486                   ; callDrawCursor
        push af
        call IND_TXT_DRAW_CURSOR
cursor_done:
        pop af
        ret

        section $148C                   ; callOutAction
        trap PUSH_REGISTERS
        call IND_TXT_OUT_ACTION
        trap POP_REGISTERS
        ret

        section $1498                   ; callUnwrite
        trap PUSH_REGISTERS
        ld hl,(textRow)
        call IND_TXT_UNWRITE
        jp keep_result

        section $14A5                   ; afterControlCode
        xor a
        ld (controlLength),a
        ret

        section $14AA                   ; afterModeClear
        trap SCR_START_FLASHING
        ret

        section $14AF                   ; callScreenWrite
        call IND_SCR_WRITE
        trap SCR_NEXT_WRITE             ; comes back here for each write of the drawing

        section
keep_result:                            ; ends a routine that began with PUSH_REGISTERS, and has its result in AF
        trap POP_ALL_BUT_AF
        ret

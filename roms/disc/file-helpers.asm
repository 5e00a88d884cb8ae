; Pieces of AMSDOS's file system that no manual mentions, but that self-extracting files call to read the rest of
; themselves. IY is the workspace. Nothing else in this ROM needs them.

        section $CA90                   ; each of these three turns an offset in the workspace into an address
        trap DISC_WORKSPACE_PLUS_BC
        ret
        section $CA98
        trap DISC_WORKSPACE_PLUS_DE
        ret
        section $CA9F
        trap DISC_WORKSPACE_PLUS_HL
        ret

; Runs the routine whose address is on the stack, so that a failure returns to that routine's caller. Ours always do.
        section $CD77
        push hl                         ; programs tell AMSDOS from other disc ROMs by this opcode
        pop hl
        ret

        section $D049
        trap DISC_READ_RECORDS

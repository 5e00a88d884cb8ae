; Pieces of the 464's cassette pack that no manual mentions, from which loaders build records of their own shape.
        if 464
        section $2860                   ; ends a transfer, with the motor's old state on the stack
        jp end_transfer
        section $2873                   ; A is the sync byte, and HL the address. Gives the motor's old state in A.
        jp begin_transfer
        section $28AE                   ; runs the routine at HL on a segment of the usual size
        ld d,1
        jp (hl)
        section $28B8                   ; reads E bytes to IX, from a segment of D-1 bytes and its CRC
        jp read_segment
        section $2919
        jp find_segments

        section
find_segments:
        trap PUSH_REGISTERS
        call find_record
        trap POP_ALL_BUT_AF
        ret

read_segment:
        ld a,1
        sub d
        ld c,a
        ld b,0
        ld d,b
        dec e
        inc de
        trap CAS_READ_RECORD
        ret
        endif

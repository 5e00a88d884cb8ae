; The low kernel jumpblock. It is copied to RAM, so that it is there whether the lower ROM is enabled or not.
        use src/firmware/kernel/variables.ts KERNEL_VARIABLES
        use src/machine/port-addresses.ts PORT
        use src/firmware/machine-pack/ports.ts ROM_STATE

USER_RESTART    equ $0030
LOW_KERNEL_SIZE equ $0040
RST_0_OPCODE    equ $C7

        section $0000
low_jumpblock:
        ld bc,GATE_ARRAY+START_STATE    ; RST 0: RESET ENTRY
        out (c),c
        jp power_on
        jp low_jump                     ; RST 1: LOW JUMP
        jp low_pchl                     ; KL LOW PCHL
        push bc                         ; PCBC INSTRUCTION
        ret
        jp side_call                    ; RST 2: SIDE CALL
        jp side_pchl                    ; KL SIDE PCHL
        push de                         ; PCDE INSTRUCTION
        ret
        jp far_call                     ; RST 3: FAR CALL
        jp far_pchl                     ; KL FAR PCHL
        jp (hl)                         ; PCHL INSTRUCTION
        org $0020
        jp ram_lam                      ; RST 4: RAM LAM
        jp far_icall                    ; KL FAR ICALL
        org $0028
        jp firm_jump                    ; RST 5: FIRM JUMP
        org $0030
        trap KL_USER_RESTART            ; RST 6: USER RESTART, with the lower ROM on
        org $0038
        jp interrupt                    ; RST 7: INTERRUPT ENTRY
        ret                             ; EXT INTERRUPT
        db 0,0,0,0                      ; the user's, and programs keep flags there

; Loaders that have overwritten the kernel call this address to put it back, with no events.
        section $0044
install_kernel:
        ld hl,0
        ld d,h
        ld e,l
        ld bc,LOW_KERNEL_SIZE
        ldir
        ld hl,USER_RESTART
        ld (hl),RST_0_OPCODE
        jp install_high_kernel

        section
install_high_kernel:
        ld hl,high_kernel_image
        ld de,high_jumpblock
        ld bc,high_kernel_end-high_jumpblock
        ldir
        jp kl_choke_off

10 n=1
20 DIM code(40),st(20)
30 FOR r=1 TO n
40 t=0:FOR pass=1 TO 12
50 RESTORE 300:FOR i=0 TO 27:READ code(i):NEXT i
60 pc=0:sp=0:count=15+pass:acc=1
70 op=code(pc):pc=pc+1
80 IF op=0 THEN 110
90 ON op GOSUB 200,210,220,230,240,250,260
100 GOTO 70
110 t=t+acc
120 NEXT pass
130 NEXT r
140 PRINT "RESULT";t
150 END
200 sp=sp+1:st(sp)=code(pc):pc=pc+1:RETURN
210 sp=sp-1:st(sp)=st(sp)+st(sp+1):RETURN
220 sp=sp-1:st(sp)=st(sp)*st(sp+1):RETURN
230 sp=sp-1:st(sp)=st(sp) MOD st(sp+1):RETURN
240 sp=sp+1:st(sp)=acc:RETURN
250 acc=st(sp):sp=sp-1:RETURN
260 count=count-1:IF count>0 THEN pc=code(pc) ELSE pc=pc+1
270 RETURN
300 DATA 5,1,17,3,1,5,2,1,251,4,6,5,1,3
310 DATA 3,1,9,2,1,127,4,6,7,0,0,0,0,0

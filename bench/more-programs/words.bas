10 n=1
20 DIM w$(40)
30 FOR r=1 TO n
40 RESTORE:FOR i=1 TO 20:READ w$(i):w$(i+20)=UPPER$(w$(i))+MID$(STR$(i*37),2):NEXT i
50 FOR i=1 TO 39:FOR j=1 TO 40-i
60 IF w$(j)>w$(j+1) THEN t$=w$(j):w$(j)=w$(j+1):w$(j+1)=t$
70 NEXT j:NEXT i
80 c=0:FOR i=1 TO 40:e$=SPACE$(LEN(w$(i)))
90 FOR j=1 TO LEN(e$):MID$(e$,j,1)=CHR$(65+(ASC(MID$(w$(i),j,1))+i) MOD 26):NEXT j
100 c=(c*3+INSTR(e$,"E")+VAL("0"+RIGHT$(STR$(i*i),1))) MOD 9973
110 NEXT i
120 NEXT r
130 PRINT "RESULT";c
140 END
150 DATA pear,fig,quince,apple,cherry,medlar,plum,lime,olive,date
160 DATA mango,lemon,grape,melon,sloe,peach,damson,kiwi,guava,lychee

10 REM L'ENTREPOT : poussez chaque caisse sur une marque
20 DEFINT A-R,U-Z:DIM C(99),H(999),D(3),D$(5)
30 SYMBOL AFTER 64:SYMBOL 64,48,24,124,6,62,102,62,0:SYMBOL 123,12,24,60,102,126,96,62,0:SYMBOL 125,48,24,60,102,126,96,62,0
40 REM Une caisse, une marque et le magasinier font six caractères chacun
50 SYMBOL 200,0,127,127,127,120,125,126,111:SYMBOL 201,0,254,254,254,30,94,190,118:SYMBOL 202,110,103,107,103,107,103,111,103
60 SYMBOL 203,230,246,230,214,230,214,230,118:SYMBOL 204,110,125,122,120,127,127,127,0:SYMBOL 205,246,126,190,30,254,254,254,0
70 SYMBOL 206,0,0,0,0,0,1,3,3:SYMBOL 207,0,0,0,0,0,128,192,192:SYMBOL 208,7,6,14,12,12,14,6,7
80 SYMBOL 209,224,96,112,48,48,112,96,224:SYMBOL 210,3,3,1,0,0,0,0,0:SYMBOL 211,192,192,128,0,0,0,0,0
90 SYMBOL 212,0,3,7,15,5,7,6,3:SYMBOL 213,0,192,224,240,160,224,96,192:SYMBOL 214,7,15,31,23,23,23,23,7
100 SYMBOL 215,224,240,248,232,232,232,232,224:SYMBOL 216,7,7,6,6,6,6,14,0:SYMBOL 217,224,224,96,96,96,96,112,0
110 SYMBOL 218,251,251,251,0,223,223,223,0
120 ENV 1,1,0,1,12,-1,1:D(0)=-10:D(1)=10:D(2)=-1:D(3)=1
130 C$=CHR$(240)+CHR$(241)+CHR$(242)+CHR$(243)+CHR$(11)+CHR$(10)+CHR$(8)+CHR$(9)+CHR$(127)+"XRSP"
140 MODE 0:BORDER 0:FOR I=0 TO 9:READ A:INK I,A:NEXT
150 DATA 0,26,1,3,15,18,24,16,11,6
160 REM Les dessins. C() : 0 sol, +1 marque, +2 caisse, 4 mur
170 FOR I=0 TO 5:READ G,A,B$:D$(I)=CHR$(14)+CHR$(A)
180 FOR J=0 TO 2:IF J<LEN(B$) THEN D$(I)=D$(I)+CHR$(15)+MID$(B$,J+1,1)
190 IF G=32 OR G=218 THEN D$(I)=D$(I)+STRING$(2,G) ELSE D$(I)=D$(I)+CHR$(G+2*J)+CHR$(G+2*J+1)
200 IF J<2 THEN D$(I)=D$(I)+CHR$(10)+CHR$(8)+CHR$(8)
210 NEXT J,I:NI=1
220 DATA 32,2,1,206,2,6,200,3,4,200,0,5,218,3,9,212,2,718
230 REM Un niveau
240 PAPER 0:CLS:RESTORE 810:FOR I=1 TO NI:READ N:FOR Y=0 TO N-1:READ L$:IF I=NI THEN GOSUB 530
250 NEXT Y,I:NC=0:NH=0:Q=P:GOSUB 630
260 PEN #1,6:LOCATE #1,1,1:PRINT #1,"Niveau";NI
270 WHILE INKEY$>"":WEND:PEN #1,8:LOCATE #1,1,25:PRINT #1,"DEL annule  R refait";
280 REM Une touche
290 PEN #1,1:LOCATE #1,12,1:PRINT #1,RIGHT$("   "+STR$(NC),5);" pas";
300 K$=UPPER$(INKEY$):IF K$="" THEN 300
310 K=INSTR(C$,K$):IF K=0 THEN 300
320 IF K>8 THEN ON K-8 GOTO 460,460,240,430,440
330 K=(K-1) AND 3:D=D(K):A=P+D:IF C(A)=4 THEN 300
340 IF C(A)<2 THEN SOUND 129,0,2,8,1,0,12:GOTO 380
350 IF C(A+D)>1 THEN 300
360 B=A:E=A+D:GOSUB 590:K=K+4
370 REM H() garde les mille derniers pas, pour les annuler
380 H(NC MOD 1000)=K:NC=NC+1:NH=MIN(NH+1,1000):GOSUB 610:IF RE THEN 290
390 FOR I=0 TO 4:SOUND 1,190/2^((4*I+(I=2))/12),12,14,1:NEXT:LOCATE #1,12,1:PRINT #1,RIGHT$("   "+STR$(NC),5)
395 S!=TIME+150:WHILE TIME<S! OR INKEY$>"" OR JOY(0)>15:WEND
400 LOCATE #1,1,25:IF NI<10 THEN PRINT #1,"  BRAVO !   ESPACE  "; ELSE PRINT #1,"  Tout est rangé !  ";
410 WHILE INKEY$<>" " AND JOY(0)<16:WEND
420 REM Le niveau suivant, le précédent
430 NI=NI MOD 10+1:GOTO 240
440 NI=(NI+8) MOD 10+1:GOTO 240
450 REM Annuler un pas
460 IF NH=0 THEN 300
470 NH=NH-1:NC=NC-1:K=H(NC MOD 1000):D=D(K AND 3):A=P-D:GOSUB 610
480 IF K>3 THEN B=P+2*D:E=P+D:GOSUB 590
490 GOTO 290
520 REM Lit et dessine la rangée Y ; RE compte les marques vides
530 IF Y=0 THEN RE=0:OX=11-LEN(L$):OY=13-INT(3*N/2)
540 FOR X=0 TO LEN(L$)-1:Q=10*Y+X:J=INSTR(" .$*#M",MID$(L$,X+1,1))-1
550 IF J=5 THEN P=Q:J=0
560 IF J>=0 THEN C(Q)=J:RE=RE-(J=1):GOSUB 650
570 NEXT:RETURN
580 REM La caisse va de B en E ; le magasinier va en A
590 C(B)=C(B)-2:RE=RE+C(B)-C(E):C(E)=C(E)+2:SOUND 129,716/(1+C(E)),10,13,1:Q=E:GOSUB 650
600 IF B<>A THEN Q=B:GOTO 650 ELSE RETURN
610 Q=P:P=A:GOSUB 650:Q=P
630 G=5:GOTO 660
640 REM Dessine la case Q
650 G=C(Q)
660 PRINT CHR$(31)+CHR$(OX+2*(Q MOD 10))+CHR$(OY+3*INT(Q/10))+D$(G);:RETURN
800 REM Les niveaux : # mur, $ caisse, . marque, M magasinier
810 DATA 6,"-####-","##M.#-","#   ##","# $  #","#    #","######"
820 DATA 6,"#######","#M #  #","#  .  #","# # $ #","#.  $ #","#######"
830 DATA 6,"#######","#M # .#","#  $  #","#.  $ #","#    ##","######-"
840 DATA 7,"#######","#M   .#","#     #","# ## .#","# $ $ #","#    ##","######-"
850 DATA 7,"--######","-##    #","-#M$   #","##..##.#","#  $ $ #","#   #  #","########"
860 DATA 6,"########","#M     #","#$###$.#","#.   $ #","#  .   #","########"
870 DATA 7,"######--","#.   ###","#. # . #","# .# $ #","#  $$$ #","#  #M ##","#######-"
880 DATA 7,"#####--","#   ###","#$  $M#","# $#  #","#.   .#","#  . ##","######-"
890 DATA 7,"########-","#      ##","# $   . #","##  .## #","#M$#    #","# .$   ##","########-"
900 DATA 7,"####-####","#M ### .#","# $  #$.#","#  #$#  #","# .$    #","# .##   #","#########"

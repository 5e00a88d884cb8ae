10 REM NEON: four pictures that move without being redrawn
20 DEFINT a-s:DIM c(29)
30 REM Scene 1: the road to the sunset
40 GOSUB 560:RESTORE 640:FOR i=0 TO 15:READ k:INK i,k:NEXT
50 FOR i=1 TO 4:READ a,b:ORIGIN 0,0,0,639,a,b:CLG i:NEXT:ORIGIN 0,0,0,639,399,0
60 FOR i=2 TO 4:READ a:FOR j=0 TO 2:PLOT 0,a+4+j*(j+2)*2,i:DRAWR 639,0
70 NEXT j,i
80 FOR i=1 TO 45:PLOT RND*639,300+RND*99,6:NEXT
90 FOR j=-40 TO 98 STEP 2:IF j<36 AND (j+40) MOD 16<(48-j)\14 THEN 110
100 k=SQR(9900-j*j):PLOT 320-k,216+j,6-(j<20):DRAWR 2*k,0
110 NEXT
120 k=30:d=2:FOR i=0 TO 636 STEP 4:IF RND<0.16 THEN d=-d
130 IF k>ABS(i-320)\4 THEN d=-4 ELSE IF k<6 THEN d=4
140 k=MAX(0,k+d):PLOT i,170,0:DRAWR 0,k:PLOTR 0,0,5:NEXT
150 REM Lines on the ground take inks 8 to 15 in turn; only one is lit at a time
160 FOR j=0 TO 166 STEP 2:k=5200/(190-j):PLOT 0,j,8+k MOD 8:DRAWR 639,0:NEXT
170 FOR i=-7 TO 7:PLOT 320+40*i,168,5:DRAW 320+260*i,0:NEXT:PLOT 0,168:DRAWR 639,0
180 k=0:GOSUB 600
190 WHILE going:CALL &BD19:INK 8+k,0:k=(k+7) MOD 8:INK 8+k,8:GOSUB 610:WEND
200 REM Scene 2: a tunnel of frames, each a window that CLG fills
210 GOSUB 560:RESTORE 680:GOSUB 490:x=320:y=200
220 FOR i=0 TO 44:w=340*0.93^i:x=x+w*0.055*SIN(i/4):y=y+w*0.033*COS(i/3)
230 ORIGIN 0,0,MAX(0,x-w),MIN(639,x+w),MIN(399,y+w*0.63),MAX(0,y-w*0.63):CLG 1+i MOD 15
240 NEXT:CLG 0:GOSUB 530
250 REM Scene 3: threads stretched between two wandering points
260 GOSUB 560:RESTORE 700:GOSUB 490:ORIGIN 320,200
270 FOR i=0 TO 179:t=i*PI/90
280 PLOT 310*SIN(t),190*SIN(2*t+0.6),1+i MOD 15:DRAW 220*SIN(t+1.9),150*COS(3*t)
290 NEXT:GOSUB 530
300 REM Scene 4: a sunflower
310 GOSUB 560:RESTORE 720:GOSUB 490:ORIGIN 320,200
320 FOR i=1 TO 220:t=i*2.399963:r=12.8*SQR(i):k=2+r\40
330 x=r*COS(t)*1.5:y=r*SIN(t):PLOT x,y,1+((i*13 MOD 34)*15\34+r\14) MOD 15
340 FOR j=-k TO k STEP 2:MOVE x-k,y+j:DRAWR 2*k,0:NEXT
350 NEXT:GOSUB 530:GOTO 40
480 REM Fifteen colours, stored twice so that no subscript need wrap
490 FOR i=0 TO 14:READ c(i):c(i+15)=c(i):INK i+1,c(i):NEXT:RETURN
520 REM Pass the colours along the inks
530 k=0:GOSUB 600
540 WHILE going:CALL &BD19:FOR i=0 TO 14:INK i+1,c(i+k):NEXT:k=(k+1) MOD 15:GOSUB 610:WEND:RETURN
550 REM A clean screen
560 MODE 0:BORDER 0:INK 0,0:RETURN
590 REM A scene lasts twenty seconds, or until a key
600 WHILE INKEY$>"":WEND:tend=TIME+6000:going=1:RETURN
610 t=TIME+12:WHILE TIME<t:WEND:IF INKEY$>"" OR TIME>tend THEN going=0
620 RETURN
630 REM The sunset's inks, its four bands, and their edges
640 DATA 0,1,4,7,16,11,24,15,0,0,0,0,0,0,0,0
650 DATA 399,300,298,250,248,208,206,170
660 DATA 298,248,206
670 REM The colours of the other scenes
680 DATA 1,2,11,20,26,20,11,2,1,0,4,8,17,8,4
700 DATA 6,15,24,21,18,19,20,11,2,5,8,7,3,0,3
720 DATA 3,6,15,24,25,26,25,24,15,6,3,4,1,1,4

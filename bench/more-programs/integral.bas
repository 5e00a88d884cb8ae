10 n=1
20 DEF FNwave(x)=SIN(x)*EXP(-x/4)+SQR(x+1)
30 DEF FNslope(x,h)=(FNcubic(x+h)-FNcubic(x-h))/(2*h)
40 DEF FNcubic(x)=x^3-2*x*x+x/3-5
50 FOR r=1 TO n
60 s=0:FOR i=0 TO 199:s=s+FNwave(i/50)/50+LOG(i+1)*COS(i)/900:NEXT i
70 FOR i=1 TO 40:z=3+i/8
80 FOR k=1 TO 6:z=z-FNcubic(z)/FNslope(z,0.01):NEXT k
90 s=s+ATN(z)
100 NEXT i
110 NEXT r
120 PRINT "RESULT";INT(s*10)
130 END

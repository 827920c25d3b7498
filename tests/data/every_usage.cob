      * Writes one SAMPLE record to standard output.
       IDENTIFICATION DIVISION.
       PROGRAM-ID. EVERYUSE.
       DATA DIVISION.
       WORKING-STORAGE SECTION.
       COPY "every_usage.cpy".
       PROCEDURE DIVISION.
           MOVE "AB C" TO TXT
           MOVE 42 TO UNSIGNED-N
           MOVE -123.45 TO OVER-T
           MOVE -678 TO OVER-L
           MOVE -9 TO SEP-T
           MOVE 10 TO SEP-L
           MOVE 45000 TO SCALED
           MOVE -1234.5 TO EDITED
           MOVE -123456789012345678901234567.8901 TO PACKED-N
           MOVE -12 TO BIN-2
           MOVE 12345.67 TO BIN-4
           MOVE -999999999999999999 TO BIN-8
           MOVE "XY" TO ODD
           MOVE 123456789 TO ON-WORD
           MOVE -2 TO NATIVE-N
           MOVE 1.5 TO SHORT-F
           MOVE -1024.25 TO LONG-F
           MOVE 20261130 TO DAY-N
           MOVE 2 TO HOW-MANY
           MOVE 7 TO AMOUNT (1)
           MOVE -8 TO AMOUNT (2)
           DISPLAY SAMPLE WITH NO ADVANCING
           STOP RUN.

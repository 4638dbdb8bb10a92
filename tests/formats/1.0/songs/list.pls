[playlist]
File2=..\songs\TONE.flac
Title2=Café
File1=tone.mp3
File3=café.ogg
NumberOfEntries=3

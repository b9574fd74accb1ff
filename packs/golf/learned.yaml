# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '655c764293bc9a58'
seed: 0
rounds: 20
games: 36959
distance: 0
score: 13
checksum: 2256871574
weights:
  '(chance)': 4X+0+s/3AZDD9z+V/fG/DPCIEj/XDl+N/oC9BfAf87BBAnAl/sCQAE4lEb+qAA5m
  '(gain)': /z/NBS/fAJAJ+XA6CICIAwCaBdBUBw/R9+A+Bl/6AS/JCO/b+/+8A5/4BkAtAE//
  '(hint)': HPAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '1 players': /T/7/8/5/9AWAB/z/8AeAA/9AQ/3AN/2/9AP/3///2/2AC/6/3/8/6/ZAPADAB/j
  'I am player 1': /b/8/3/9/5ARAA/3/3AgAF/2AZACAI/9/+AO/5///2/5/4/6/6/3/+/fASAHAA/g
  'always': /d/5/2/4/3AT/9AAACAe/+/7AV/1AB/8ABAUAC/4/0/8/+/4/3AA/7/eAPAEAA/l
  'lead in score <= -1': /f/7/3/5ADAWAA/z/4AgAA//AT/zAK/1ABAR/8AF/2/7/7ABAB/2/3/aAXAFAF/b
  'lead in score <= -10': Am/4/5AFAF/4/+/2/6AM///7AUAEAI/1/9AHAFAEAi///3/1////AAAwAFAWAEAu
  'lead in score <= -11': Am/6/5/7/5/v/7/+/8AKAE/0AY/7ALAA/1AHAAABAVAB/2/7/2/2AFAoAGAQ/4Ar
  'lead in score <= -12': AZ/9AC/3/5/8AA/5/9AAAA/7AS/7AGAB//ALAAADAQ/4AC/3/+AB/5AnACAH/4Al
  'lead in score <= -13': AZ/6/3/9AD/yAA/1/7AB/9AAAOACAL/7/2AH//AFAS/z/5///8AB/+Af/+AIACAg
  'lead in score <= -14': AbAA/2AC/+/zAC/8ADAB/9/+AOADAOAD/4AAAD/3AR/////z/7/+AGAX/+AKAGAW
  'lead in score <= -15': AO/+AF/6AB/t/5/6AF/3AKAEAE/4AP/5/0/+/8/3AS/2/7/8/2/8AAAZ/7ADAEAb
  'lead in score <= -16': AT/5/3/6/9/p/y/5AC/uAG/2/9/3AM/5/7/5/6ADAG/6/7ADAC/7AEAK/tAAAGAK
  'lead in score <= -2': A5/2/2/5AE/z/+/4/5Ab/8ABAZABAHAC/0AK/4/5A0/5/3/+/8AA/+BJAMAg/8A/
  'lead in score <= -20': /4/5/6AFAG/3/6/2AL/w/+AD/1AIAUAE/0/0AK/3/3/3ALAA/8/0AL/y/w/wAB/0
  'lead in score <= -24': /wAE/7/1AJAM//ACAB/4AKAM/0ADAAAB/6/4AFAF/y/3/6/x/9/9AF/c/v/rAE/c
  'lead in score <= -28': /hAAAR/6AFAK/y/+ADADALAQAIAL/2AGAA/zAB/4/r//AHAEAD/6/7/hAA/pAH/f
  'lead in score <= -3': BuAB/1/4/6/i///7ABAbAD/6Aa/+AH/5/4AO/9/7BV/0/3/7/6/0/5CKANA1/5By
  'lead in score <= -32': /q/4AJALAMAL/9/4/8ALANAAAKAE/6/4/z/8AHAC/jAAAE/v/6/5/0/aAE/6/+/b
  'lead in score <= -4': B2/3/9/7/6/iAB/3ACAXAB/zAa/+AG/+//AWAA/5BY/9/1AC/8/+ACCQAIA4/6B7
  'lead in score <= -5': BrAD/1AD/5/j/5/6ACAWADABAT/6AL/0ACASAC/4BL/8AD/+ABABAFCLAGAv/+Bz
  'lead in score <= -6': BW/9/9/5/6/v/8/8AFAZ/+/8AV/8AG/1//AO/4AEBG/2/3/3AB/9/3B7AFAu//Bn
  'lead in score <= -7': BN/8/8/6///8/7/1/8AYAB/2Aa/7AC/7/7AM/4/5AtAB/9/+/1AA/6BbAKAkACBK
  'lead in score <= -8': A1/5AA/5AE/8/6/3/4AWADACAP/+AM/4/8AP/5AFAp/5/+/8/5/7/5BTAKAb/5BA
  'lead in score <= -9': At/+//AA/8/2/9/2ADAH/7ACAT/2AM/5/8AFAE/5Ah/3/5/1/2/6/+BHAGAQ/8Ay
  'my turn': /W/9/5ABAEAQAB/4AFAU/+/0AP/6AD/+ABAUAAAE/7/1/5AB/8/4/4/dAPAD/4/b
  'own score >= 1': /g/4/+/9ADAa/7/4AFAf/+ABAY/0AB/9/9AN/3/3/4/1///1AA/6AE/VAYAD/4/d
  'own score >= 10': Am///5AF/5/8/3/3/8AH/8/8AP/9AL/2/6AG/8/8AW/4AE/4/8/8/5AwALAV/7Aq
  'own score >= 11': Af/3/3/6///0/8/0ADACAA/3ANACAG/6/1AE/4/6AW/zAC/zAC/8/8AoAIAKAHAj
  'own score >= 12': Ag/8/8/2AB/zAC/9ACAH/8/4AO/9APAB/+AK/3ABARABAE/0/0/zAGAh/+AP/8Aq
  'own score >= 13': AZAD/7AD/9/q/+/3/+ABAH/4AKABAH/+/1AA/6/4AU/2AE/6/4/4/+AZ/+AR/8Ac
  'own score >= 14': AZ/7ABAA/9/3/3/3/8/5ADAAAO/2AK/9/7ACADAGAK/6AH/7///7/9Af/+AGACAa
  'own score >= 15': AQAC/8/4AE/y/9ADAE/0///9AG/+AP/0/+/6/8/8AH/9AE/8/+/0/9AY/1AIABAU
  'own score >= 16': AU/5/9ADAH/p/y/9AB/1/9AAABAEAQAD/7/1/7//AE///6/1AB/1AEAK/1AC/8AK
  'own score >= 2': A4AA/7/5/7/w/3/9AAAeAC/1AWACAJ/0/9AFADABA3/2/3/9/2/6/+BKAQAhAAA5
  'own score >= 20': AA/8/8///9///4/4/9/3AFAC/5AFAH/0/3/6/+/+/2AE///z///+AA/y/2/wAH/5
  'own score >= 24': /y/3ABAGAIAI/1AFAO//ALAD/5/9AAAG/6/vAM/4/p//AC/+/4/9AG/m/v/sAE/n
  'own score >= 28': /hADAO/+ARAE/v/7AG//ALAOAHAGAD/9/w//AG/5/hABAIABAAAB/7/a/1/tAL/i
  'own score >= 3': Bk/2/+/4///l/+/7/3AdAB/6AS/8AG/9/4AQABACBN/1/1/1AA/3/8CLALA3/9Bz
  'own score >= 32': /rAAAP/4/5AP/z/7/7ACAI/8AH/2AG/y/3AEAO/6/yAHAM/7/w/3AJ/aAF/1AD/c
  'own score >= 4': ByAC/6/2/6/f/3/2/6Ac/+/3AQ/4AB/5ACAV/4AABY/6AC/1/4/9/4COALA5/6B9
  'own score >= 5': Bo/5/6/9AC/i/1/2AAAeAF/3ASABAF////AM/8/3BOAAAC/+AC/+/+CKAHA3/4By
  'own score >= 6': Bd/+/9/3/5/sAC//ACAXAGAAAY/9AI/+ADAU/5ABBG/+/5///6AB/9B1AOAs/5Bm
  'own score >= 7': BMAAAC/4/7/z/7/3/4AZ/9/5AR//AN/7ACAM/5/4A1/3AA/8/+/z/9BcARAh/3BS
  'own score >= 8': A1/+ADABAB/3/z/5/4ANAE/7AP/5AF/8/2APAC/+Ap/1AE/5/8AB/9BTAJAWAEA9
  'own score >= 9': A3AAAA/8/+/2/9/2AEAR/+/7AW/8AK/9/9AO/6/+AeABAC/5/1/zAFA8AMAcACA4
  'size of the table''s column-1 >= 1': /3/7AA/+AEAL/3///7AjAG/5Af/1AOAC/2Ag/+AAALAC/3/+/4/8AGAFAYAaACAA
  'size of the table''s column-1 >= 2': AcAC/3AAAE/4AC/1/7AfAE/5Ao/4AW/+/0AU///6Au/1AC///2AC//AuAcAf/5Ao
  'size of the table''s column-1 >= 3': Am/6//AG///u/zAAAA/5AJABAF/9AR/4/9/8AD/8AZ/zAC/3/8/6ADAp/wARABA0
  'size of the table''s column-1 >= 4': Aa/1AJAA/9/qAEAFAF/mAG/4/rAGAAAA/8/kALAG/1AE/7AC/7AF/8AL/a/sAEAK
  'size of the table''s column-1 >= 5': /9/yAIAD/7/y/7/5/+/oAF/7/jAE/m/7/8/mACAK/j/1AJAA/x/zAA/u/X/oAA/j
  'size of the table''s column-2 >= 1': /t/9//ABACAb/2/6/+AjAA/5Ad/3AM/3/9Ab/8/9AKABADAA/9ACAB/2AaAO/5/6
  'size of the table''s column-2 >= 2': Al/7/4AE/3//AB/2/+An/8/1Ai/3Aa/7ADAXAG/8Ad///4///1AB/7A2AQAg//As
  'size of the table''s column-2 >= 3': Ax/1///4AG/w//ABAF/rAF/5ABAHAY/4AD/1AIAEAYAA/4/+/1/2AGA0/lAEAAAs
  'size of the table''s column-2 >= 4': AL/7AA/5AA/p/3AD/5/cADAL/k/2AI/+/0/p//AC///zAC/5/6ACABAJ/c/1ACAD
  'size of the table''s column-2 >= 5': AG/9AKAGADAI/8/5/5/ZAMAG/Z/+/yAE/5/m//AH/v/4AK/wAA/6AH/t/f/m/7/6
  'size of the table''s column-3 >= 1': /7/3/7/8/9AX/7/3ABAkAG/1Ab/1AQAA/1AZADAAAN/8/8///+/9/6AHAiAVACAA
  'size of the table''s column-3 >= 2': Aw/+/8ADAC/+AA/+AIAgAGABAqADAU/1/1AJAF/8AjAD/+/2/5/0/6A9AWAmAHA5
  'size of the table''s column-3 >= 3': Ax/2/8/6AI/w/5/2AG/0///9AD/+ASAB/6/tAE//AM/4AA/2/4/0AAAz/xAK//Ai
  'size of the table''s column-3 >= 4': AZ/7AIAG/9/3/5/8/7/ZAOAD/y/9/+AG/x/pAL/4AEABAA/3/5/8//AT/h/u/8AQ
  'size of the table''s column-3 >= 5': ///5AR/7/4/2ABAB/6/WAM///l/+/eACAC/YAJ/2/uAF/3///4/4/9/u/c/mAG/o
  'size of the table''s column-4 >= 1': /7AA///2AAAIAA/2AEAj/7/2AX/9AN/9//AY/4/9AT/2AA/1AA/zAB/9AdAUACAT
  'size of the table''s column-4 >= 2': Am/3/7ABAE/1/9AB/+AgAFAAAY/9AZ/6/zAM/3/4AtADAF/5/3/3AFA0ARAkAAAu
  'size of the table''s column-4 >= 3': Ar/0/+/4/4/k/yAE/5/6AI/3AH/+AY/8/1/tAG/5AXAAACAC/0AC//A+/2ABAIA0
  'size of the table''s column-4 >= 4': Ab/9/+ACAD/t/7/8AH/qAGAJ/q/3AG/y/+/v/6/6/6/4AJ/1///8AHAW/e/w/2AS
  'size of the table''s column-4 >= 5': /3/3AIADAH/6AHAIAI/UAIAH/n/9/uAD/y/jABAG/r/x/5/9/6/8AFAA/b/oAL/9
  'size of the table''s column-5 >= 1': /+/+/8AF/9AIAC///+AgAJ/7AZACAI/7ACARAD/7AK/+/9/8/0AA/+/+AQAU/9AC
  'size of the table''s column-5 >= 2': AfAB/4/2/7/z/+/5/+AkAIABAg/7Ad/0/3AP/8AEAd/6AFAD/8AA/7ApAbAf/+Av
  'size of the table''s column-5 >= 3': Ap/2AH/1AE/u/6/z/+/4AN/9AD/+ASAC/1/4/+AGARAA/7/9/3/8/6Ax/sAD/+Aq
  'size of the table''s column-5 >= 4': AZAG/8//AG/8/7/+AM/eAJAE/lABAA/4AC/fAGAG/5/2///7AC/4AMAY/g/x/7AE
  'size of the table''s column-5 >= 5': //AJ/9/9AHAK/4/+AP/mAFAB/c/4/xACAG/fAAAG/rABAB/0/4/1/+/w/m/g///v
  'size of the table''s column-6 >= 1': /3AE//AF/6AP/5/0AAAl/7AAAj/9AJAD/9Ab/6/6ATAD/5/1AD/7/6AIAUAbAAAD
  'size of the table''s column-6 >= 2': AdAAAA/1AD/+/2/y/7AYAK/4Aq/8AY/0/5Aa/5//AoACAD/8/5/3/8AxARAY/5Av
  'size of the table''s column-6 >= 3': ArABAHADAA/p/8/9/4/+AD/5AI/+ALAAAA/2ABACAV/2/5/y/2ABADA0/x/+AIAl
  'size of the table''s column-6 >= 4': AZAE/5/1AM/2/2/7AI/dAYAG/mAIAN/3/7/mAG/+/7/6/4AF/yAE/5AR/o/0/3AL
  'size of the table''s column-6 >= 5': /5AHAIAIABAB/7AH/8/gAQAI/rAB/nAG///jAN/9/q/7/7ABAD/5/9/1/W/n/+/o
  'size of the table''s column-7 >= 1': /8/+/9///5APAD///4Af/9AAAV/9AIAA/1AUAAAEACAD/6/z/4/+AE/5AdAQ/6AA
  'size of the table''s column-7 >= 2': Al/8/4/9AG/9/6/7/6AhAB/1AgAAAa/4ADAS/6ACAu/6/9/7/4AD/8BAAQAe/9A4
  'size of the table''s column-7 >= 3': ApAEAB/+AJ/x/5/8/5/2AJ/3AJADAO/9/4/8/4ABAXAA/+AC/0/8ADA2/7AOAGAl
  'size of the table''s column-7 >= 4': ASABAK/5AK/wABAE/5/bAO/8/vAF/6AA/5/qAKAE///1AL/6/y/2AAAH/k/sABAS
  'size of the table''s column-7 >= 5': /6AHAJ/2/4/2AAAGAO/bAMAO/yAG/t/6/w/nAHAA/r/5AA/9/yAB/+/0/s/lAK/v
  'size of the table''s deck >= 1': +n/9/3/5/6Am/8/5/+BE/9/7AjACAF/4/2Ak/+/6/v/////8AD/1/++sA0AFAF+7
  'size of the table''s deck >= 10': 9p/1AH/3AEBK/9AGAPBnANAKBUAJBPAB/2AzAP/9/D////AB/1//AK9cBC/5AE93
  'size of the table''s deck >= 11': +D/7AE/2AOA//9//AHBjAPAPBGAHBAAG/5Ax/+AG/Y/8AA//AC/0AQ92BC/8//+N
  'size of the table''s deck >= 12': +Y/9AP/zACA9AFAEACBeAQAJBHAGA1/7/9A0AD/3/Z/2ABAC///3AK+CA8/x/6+a
  'size of the table''s deck >= 13': +k/yAK/7ACAy/4ACAMBOAV//BCAHAy///xAoAAAH/i/7AD/9ABACAS+lA3ADAG+5
  'size of the table''s deck >= 14': +yABASAGAKAl/1ALAUBIAoAUA4AIAv/0/+AwAG/2/nAAAT/zAI/xAC+0A1AMAN/I
  'size of the table''s deck >= 15': /QAAAZ//AQAk/+/5AJBIAfANAvAQAsAI/3ApAVAM/s/0/9/2/3/yAI/HAwABAI/V
  'size of the table''s deck >= 16': /eADAU/6AFAbABAEAPA6AkADAr/6Al/6AFAQAA/3/+/2AFAF/5ADAR/YAiAF/8/Z
  'size of the table''s deck >= 2': 8PAC/8/+/7B2/+/z/4Ci/+/8Bh/+AT/0ABCL/+AC/Z///7/7/6/9AF8CChA0/+8/
  'size of the table''s deck >= 3': 7I/1AB/+ADCc/9/3AFDKAKAEB6ABAcAD/7CV/3/6+8ACAD/8/5AB//6+CsAuAE7/
  'size of the table''s deck >= 4': 69/7/6/5AHCc/0/1ADC5AD//CD/+Ag/5/1CE/3AG+p/+AE/3/3/5AG6mCnAa/47p
  'size of the table''s deck >= 5': 7U/5AF/2AECA/9/3AICu/9/2B//7ApADAABnAA/3+t/7AG/5AB/9AB7ACAAHAI7z
  'size of the table''s deck >= 6': 77AF/8/1//B8/4AE/8CcAAAFB4AIAv/1/5BbAGAB+0AB/9/0///8AF7hBs/+/58R
  'size of the table''s deck >= 7': 8YAA/9/9/6BpABACAGCFAH/7B5ADA2/z/1BOAI/++p/8AC/z/7/yAA78Bf/z/98j
  'size of the table''s deck >= 8': 8x/4AK/2/9Bh/1AIADCGAA/7BwACBM/2ADBGAG/2+1/2/8/yAF/1AK8ZBS/2/+9J
  'size of the table''s deck >= 9': 9I/9/+/6/9BkAEAGAEB+AM/9BlAABE/3/4BIAF/6+7/8/7AE/7/0AI81BU/vAH9S
  'size of the table''s discard >= 1': /Y/+/2/+/4AU/0/3/4AgAFAAAX//AK/9/1AM/7AA/4/3/+AB///+/+/RASAIAF/k
  'size of the table''s discard >= 10': /0AC/uAF/9AE/5/7/6AH/y/y//AE/v/+AEAF/yAG/8AB/0/2/9/9ACAE/7AFAD/9
  'size of the table''s discard >= 11': /+/5/u/5/+AH///w/+AE/w/u/3/4/y/1AA/////6AD/1AB/4/0/1/+/8AB/9/8/2
  'size of the table''s discard >= 12': /7/8/x/7/1AC/1/5/+AC/0/+/5AD/xAD/zAA/x/5/+/9ABAAAC/8/4/5AG///7/4
  'size of the table''s discard >= 13': AC/0/4AF/0/+///xAA/9/8/2ABAB/uAA/1/7/2ABAJAB/3/8AC/3ABAEACAHAG/5
  'size of the table''s discard >= 14': /8/+/u/5/xAA/6/w/2///2/5/6/+/sABAFAB/x/8AD/8/z/6/////5/5AGAKAGAA
  'size of the table''s discard >= 15': AC///8AE/3AIAE/8/z/6/8/1/9/5/tAFABAB/7/7AN/9/4/4AE/+ACAC//AE/9/8
  'size of the table''s discard >= 16': ///7/wAF/2AA/4AA/4AF/y/+/9/z/z/7/1AA/9AFAFAF/w/5/2/3/2//ACABAA/5
  'size of the table''s discard >= 2': /fADABAB/8AW///1//AfACAAAT/9AHAB/6AM/7AC/1/2/3AB//ACAA/dANADAB/g
  'size of the table''s discard >= 20': ABAA/yAG/1AD/4/3/4/8/w/0///3/0/3ABAL/z/+AB/9/6/2AC/1/xADAHAP/1AE
  'size of the table''s discard >= 24': AI/1/tAB/5///7/u/z/k/v/4/S/2/f/+///j/s/8AB/z/2/z/8AD/yAH/s/w/4AA
  'size of the table''s discard >= 28': AU/6/+AE/5/0/+AB/s/V/t/r/D/u/YADAF/n/v/5/3///8AAAA/4/yAb/f/t/4AG
  'size of the table''s discard >= 3': /h///0///6ANABAAACAL/c/2AK/4///4ACAI///9/0/2/4///6/9/7/hAGAAAA/j
  'size of the table''s discard >= 32': AY/+/9/+/2/w/0/2/p/w/4/z/p/2/vAFAJAI/+AEAP/3/3/8AG///+Af/4AT/0Ad
  'size of the table''s discard >= 4': /w/2/0ABACAS/3//AFAN/l//AC/6/5/5/8AE/3AC///3/8/7/+/2AD/hAJ/6/3/v
  'size of the table''s discard >= 40': AtAB/1/4AH/iAL/y/o/7/9/o/m/p/3/5/1AM/8/+AcAL/r/xAG/y/9AkAGAlAIAk
  'size of the table''s discard >= 5': /qAD/2/4/0AJAC/6//AL/o/9AL/6/3/2/6AC/4/+/4/9/8/8/3AAAD/wAQAFAB/w
  'size of the table''s discard >= 6': /v/5/yAA/8AH/6/4AFAM/k/7AJ/2/4/5ABAJ/5/+AF/6/1/4/6/5AA/rAMAD/9/z
  'size of the table''s discard >= 7': /z/1/z/2ABAI/8/8ADAK/p/wAEAAAB/7/4AM/4AC/+/4/9/6/zAB/z/3AFAA/+/u
  'size of the table''s discard >= 8': /7/9//AF/4AI/z/1/+AR/o/yAGAB/z/3/+AI/7/5/+AD/7/+/8/+/7/2ANAGAC/2
  'size of the table''s discard >= 9': /+/5/y/4/xABAA/zABAG/u/vAD/2/z/0/7AE/3/+AH/zAA/9/3AD/3/3AH///2/7
  'the table''s column-1: ace-of-clubs': As/+/4/7/4AH/4AF/9/zAJ/+/wAD/4/4AH/0ADAAAnAK/7/9AJ/7AAA3/wAJAFAc
  'the table''s column-1: ace-of-diamonds': AcAI/5AM/7/1AK/x/zACAE/4/5/3ABAJAFAC///zAS/+/9/+/7AE/+AmADAL/0Ak
  'the table''s column-1: ace-of-hearts': ABAK/9AMAO/xAE/+AB/rARAH//AB/n/4AD/s/yAB/yAJAG/9/2/9ABAM/h/vAH/4
  'the table''s column-1: ace-of-spades': AJ/8/9AA/6ABAK/z/7/+AEAKAA/8AH/w/x/0/5/2/9/0/xABAL//AFAH/9AOAFAF
  'the table''s column-1: eight-of-clubs': /6/3/+AC/2AK/4/9AFAaAKANAPAFAJAF/5AQ/9AD/+/4AB/0ACACAJ/qAHAB/7/y
  'the table''s column-1: eight-of-diamonds': /y//AG/+/+AOAA//AOAgAO/8AI/0AO/3/6AF/7AF/6///4/4AG/+AG/yAJAG/8AF
  'the table''s column-1: eight-of-hearts': /3AJ/6AD/+ACAJ/1ABAMAF/+AE/+AK/7/vACAE/yAK/6AM/5/5AK/7/7AD/8AMAF
  'the table''s column-1: eight-of-spades': AY/7/3/5AE/+/vACAI/x/4/6AI/1/5/8AJ/5/6//ARAE/7AH/8/3/5AUAFASAAAc
  'the table''s column-1: five-of-clubs': ///6/7///6AL/6AD/6AEAC/6AA//AY/0/xAFAS/2AF/0AI/3AEAG/2AXAQANAHAA
  'the table''s column-1: five-of-diamonds': AMABAI/7/5ARAEAHAMAJ/8ADAMAJAB/x/wAVAEAKAV/7/3/3/5/5AIAPATAHAOAH
  'the table''s column-1: five-of-hearts': /4AC/8AJ/y/9AG///1AC//AGAMAGAO/8AI/0/7/1/7ADAD/0/w/9AFAAAKAD/2/5
  'the table''s column-1: five-of-spades': AM/yAE/6/2ABAE/5AP/5AN/uAH/9AIAG/3AA/7/0ADAJ/3AAAGAJAIAG/zAC/4AI
  'the table''s column-1: four-of-clubs': /4AB/4/8AK/6AAAJAEAJ/8/zAJ/0AB/2AI/z/7ABADAJAN/zAH/1AA/5/9/5/5/s
  'the table''s column-1: four-of-diamonds': AG/2AOAGAAAM/y/8/3/8ARAKAH//AE/0AI/7AG/2/z/4/4/zAAAIAAAK/9/5ACAJ
  'the table''s column-1: four-of-hearts': AHAKAKAKACAU//AF/7AMAHADAb/8Aa/0/1AKAL/5Ae/9AMAI/zAIALATAXAaACAW
  'the table''s column-1: four-of-spades': /s/z/u/5/7ALAH/vAKAL/8AIAA/x/9/yAE/5/x/1/9/+/+AG/y///v/yABACAA/v
  'the table''s column-1: jack-of-clubs': /8/4/2AHAFAAAH/xAA/qANAG/5/5ADALAJ/2ACAIAA/+ADAK/3AKAG/9/8/2/8AG
  'the table''s column-1: jack-of-diamonds': AFAIAJ/8/4AEAG/4AHAAAB/+/vACAC/2AGAB/+/5/7AD/u/9/0/wAB/6AC/+AG/1
  'the table''s column-1: jack-of-hearts': AN/2AFAKABAK///y/4AD/3/4AOALAf/5/9APAI//ASAL/8/y/1/8/7ARAJAXAEAT
  'the table''s column-1: jack-of-spades': AN/y/+/4ABAAAK/z/1//AEAIACAM/7AJ/x/5/9/5AHACAJ/7AA/9AO/8/9///zAA
  'the table''s column-1: king-of-clubs': AR/5/7/3/3AM/8AD/9AF///8/yAKAH///+/1/5AGAR/9/+ABAH/8/5AT/xAD/8AB
  'the table''s column-1: king-of-diamonds': AV/7/1/6AM/t/x/0/9/rAI/9///1AAAH/v/1/1/1AZ/7/7AH/7AJAFAe/5AG/3AV
  'the table''s column-1: king-of-hearts': AIAIAFAGAB/s/5ABAA/3///5/0AB/i//AGACAMABAAAA/0AE/6/7/7AH/pAC/3AB
  'the table''s column-1: king-of-spades': AD/z/+AMAL/+/5AJAI/zAG/0/wAB/zAC/2/r/z/4AD/3/y/1AL/3//AE/y/u/1AM
  'the table''s column-1: nine-of-clubs': AO/1/7/4AK/8/9AKABACAEAH/1///+/9/6AIAE/zAI/1AIAJAF/xAHAX/+AA/2AJ
  'the table''s column-1: nine-of-diamonds': /2/1ACAC/6/9/6ADAIAMAC/7AF/wABAG/u/2/5AF/vAD//ADAJ/4/7/w/8/0AN/5
  'the table''s column-1: nine-of-hearts': /5/3AC/0AA/5/+AB/3/zARAH/zAOAQ/1AJAEAA/z/9/xAKADAJAHAD/+/z/4AB//
  'the table''s column-1: nine-of-spades': APAK/z/y/6AF/6/3/8AMAJ/uAG/8AHAJAAAH/xAKAM/6AI/0AJAFAHANAEAHAGAR
  'the table''s column-1: queen-of-clubs': //AE/xAH/4AV/y/yAKAfAK/5ARAGAP/9/0AYAEABAQAAAGAFAM/vANAKAUAP/8AD
  'the table''s column-1: queen-of-diamonds': AC/+/zAM/4ASAH/8ASASAP/4AMACAM/y/5/8AD/0AG/4/+/xAIAKAS/v///6/7/+
  'the table''s column-1: queen-of-hearts': /zAJAO/0/3/4/x///3/9ADANAFAEAHAC/4AHAK/0/8/2/7/2/8/0AB/7AG/w/9/p
  'the table''s column-1: queen-of-spades': /4/3AK/6AOAKAJAC/8/9AG/4AI/3AF/yAF/9/+/9AJ/3AF/vAA/4/+/+/4/8/8AI
  'the table''s column-1: rank >= 1': Ah/4/8/9AD/p/7/7ADAFAM//AL/7AJ/5/4ABAD/5AX/8/8/3/+/3AAA0AFAJ/8Ap
  'the table''s column-1: rank >= 10': AFABAB//AG/7/8///6/+/8/8AD/7AA/3/1/+/6ADAJ/4/+/+/9/6AFAQ/2AEAGAM
  'the table''s column-1: rank >= 11': AXAE/8AE/4/7/5/4AC/3AJ/+/8/+AD/4AB/0/+ACAD/zAE/6/8AD/5Ak/2AHAFAc
  'the table''s column-1: rank >= 12': AS/0AB//AB/3/9ABAE/y/9/0/s/2/3//AB/8AFAJADAEAA/4//AEAFAc/1/9AJAX
  'the table''s column-1: rank >= 13': Ap/zAL/9AF/v/xAIAF/f/3///uAB/jAAAB/k/4/+AO/6AK/x/z/7AGBC/qAL/7Ax
  'the table''s column-1: rank >= 2': AD/4///+AA/8/5/6AAAMAMACAN/6AT/+//AJ///9AN/6///6/8/5ADARAGAG//AO
  'the table''s column-1: rank >= 3': AJ/+/8//AA/5/3//ABAKANABAQ/8AR/+/4AE/9AAAJ/4AA/5/8/4ACAaAGAI/+AR
  'the table''s column-1: rank >= 4': AE/7AB/+/////3/5AEAGAMAAAO/+AI///3AA/9AAAF/6AD/2AA/7/8AKAGAJ/7AI
  'the table''s column-1: rank >= 5': AH/3/9//AE/8/9/6AAABADAAAK/7AL/+/4AAAA/6AJ/5/+/9/8/6//ANAAAH//AI
  'the table''s column-1: rank >= 6': AO/8ACABAA/4/8/9AAACAFABAL/5AAAA/7/+/6/7AG/5/8/2/+/+AFAT/9AH//AM
  'the table''s column-1: rank >= 7': AN/6/9/3AEAA/7/8/5AIAK/9AL/4AIAB/////7/6AE/7AB/7/4///7AOACAG/7AF
  'the table''s column-1: rank >= 8': AKAAABAAAB/5/9/3AC/8ADADAE/8AD/5/8/6AD/5/+AA/6/4/2/5AAAO/3AF/7AF
  'the table''s column-1: rank >= 9': AL/2/4ACAF/5AA/3ACABAD/6AC/1AFAB/1/4AB//AC/5/4/2/6/9AFAZ/5////AQ
  'the table''s column-1: seven-of-clubs': AWAD/7AA/7AI/1ACAMAEALAH/3/2/6/yAJAM/7ALABACAKAL/2/7/+AOAEAS/9AU
  'the table''s column-1: seven-of-diamonds': //AKADAC/3/8/6/zAHADAMAEANANATAC/2/v/9/7/+/7AKAEAL/2AG/8/9/0AB/v
  'the table''s column-1: seven-of-hearts': AK/+AGADAC/6AL/yAEAA/7/0///8/9ABAE/9/3ADAO/1/2/xAL/6/3AS/6/9ANAC
  'the table''s column-1: seven-of-spades': AF/4ACAEAFAP/7AE//ARAAAGAS/zAPAFAJAQ/8/3AC/+/9AIAAABABASARASAAAO
  'the table''s column-1: six-of-clubs': AE/3AE/2AH/6////AJ/9/+/+AG/y/4AD/0/6/2/4AV/4AF/w/+/7AJAK/2AUACAL
  'the table''s column-1: six-of-diamonds': AG/4AE/1AE/6/w/7/1AVAN/3AXAQAK/1/1/6AQ/2AD/4/9/9/4AJADAJAIAM/0/7
  'the table''s column-1: six-of-hearts': AD/0/x/z/4/9/6ALAIAIAIAEAKALAE/4AKAC/7/9AWAAAKALABACAPAPAKAHAKAI
  'the table''s column-1: six-of-spades': /9/0/2/7AKAHAA/9/xANAK/8APAN/7/7AB/4/7AC/6/xAO/w///zAFACAH/7AL/y
  'the table''s column-1: suit 1': AY/3/5AAAJ/+/6/7AG/+AK/8AF/5/8/8/2AAAJ/+AN/9AIAA//ADAEAf/7AJ/5AW
  'the table''s column-1: suit 2': AP/2AFAB/+/zAB/1ABAJAB/+AR/9AJAB/7/+AH//AR/4AF/6/9/7AEARAAAOAAAM
  'the table''s column-1: suit 3': AQ/+AG/+AG/u//ABABAIAH/3AJ/7AI/4AC/7///6AUAAAEABAE/2ADAd//AJACAX
  'the table''s column-1: suit 4': AP/6/3/4/7AC/7/z/4ADAG/3AS/8ARAD/2AB/9//AJAD/3AA/0AAABAbABAI/7AQ
  'the table''s column-1: ten-of-clubs': /8AJAKANAF/4/0AJAH/+/+AOAMAP/+/zAJ/z/0AG/9AAADALAJABAL/7/4/3/7/2
  'the table''s column-1: ten-of-diamonds': AE/8/5/7/4/2AGAJAJAH/wALAC/w/pAJAB/5AG///9/5AB/+/6/3AD//APAI/9/9
  'the table''s column-1: ten-of-hearts': AA/y/8AB/2ANAIADABAIAD/+/4/v/9///2AG/+/1AD/zAAADAA///u/3AC/0/1/z
  'the table''s column-1: ten-of-spades': //ADAE/1/0AQAI/t/vANAH/vASAF/6/+/+/9/y/zAK/8/1AF/yAFAF/yAIAMAM/x
  'the table''s column-1: three-of-clubs': AR///5AL/4AH/xAB/zAIAH/xAM/1AEAGAGASALANASAK/x/y/z/5/9AcAGAa/7AM
  'the table''s column-1: three-of-diamonds': ADAH/0/+AN/y/7/7//AO/7/3AU/zABAK/+AD/7/+/8AI/8/6/0/5ADAE/zAF/2/y
  'the table''s column-1: three-of-hearts': /4/6AE/9//AJAC///8ABAL/yAW/5ARALAKAD/zALAE/0AF///4/1AKAAARAJ/8/9
  'the table''s column-1: three-of-spades': AaALAJAIANAN/vALAHAeAC/1AJABAU/7//AY/5AGAXADAGAGAG/3/1AWANAg/8AR
  'the table''s column-1: two-of-clubs': /yAD/9/7AHAAAFAH/6AHAD/+ANAMASAB/xAP/6/z/5ALAI/0/7/7AC/9///7////
  'the table''s column-1: two-of-diamonds': /+ALAK//AIAN/4/w/0AFAI/0AGAR/7/yAJAZ/9/1/3/7/2/1/1/0AE//APAAAM/7
  'the table''s column-1: two-of-hearts': AE//AF/2/9AC/y/9AJAIAJAA/5/zAH/7AGAJAK/z/+/x/5AEAB/0AFADAL/4/3/2
  'the table''s column-1: two-of-spades': /9/1AH/zAO//AKAJANAEAJ/zAE/3/7//AEAE/5ALAIAEAB/4AI/2/2/6AB//ANAB
  'the table''s column-2: ace-of-clubs': AY/1/8ADAJ/7/8AE/8/8AP/7ABAH//ALAB/9/8ADAR/6/9/x/4/3AKAY/oAH/1AJ
  'the table''s column-2: ace-of-diamonds': AlAIAL/4ALAAAF/+/6/5/7/zANAN/vAJ/4/7/3/zAY/4/z/z/7/6/3ArALAX/3AY
  'the table''s column-2: ace-of-hearts': Aj/6//ALAK/7/6/2AF/hAL/8/w/zAFALAFACABAJAcAC/8/8AG/9AEAo/5AS/8AZ
  'the table''s column-2: ace-of-spades': ALAEANAH/0///w/xAM/8AM/1/2AHAH/z/1/x/0/zAO/9AAAC///2AFAL/l//ABAS
  'the table''s column-2: eight-of-clubs': AGAAASAOAD/4/2AD/5AA/8/7AIACAHAA/0AS/6/0AJ/yAG/2ALALAE///5ABAHAD
  'the table''s column-2: eight-of-diamonds': ACAL///6/4AA/zAK/3/+/+/7/4ABAC/0ADAGAG/8/2/yAG/z/8/8AN/1/y/zAL/s
  'the table''s column-2: eight-of-hearts': Af/0/5AD/5/6/5AF/5AHAB/1AEADAMAC/9AVATAHAX/zAN/9/2ACAIAaABAP/0AV
  'the table''s column-2: eight-of-spades': /pAKAH/1/3AGAFAK/0AcAEANAJ/6AG/z/5AM/1/3/z/wAAAK/6AG///qAQAJ/2/w
  'the table''s column-2: five-of-clubs': AHAMAAAIADAGAEACAOAUAJ/vAMANAKAJ/4ALABAHAN//AIAL/z/4/8AIAJAOAKAN
  'the table''s column-2: five-of-diamonds': AD/8/5/4AAAD/5/4/7AQ/1/1ATADARAG/5ADABALADAJAKAGAAAJADABASAMAJ//
  'the table''s column-2: five-of-hearts': AT/9AEAK/1/9ADAG///5ASAKAJ/7AKAM/x/7/2ADAS/2AD/5/1/1/8AR/8AN/0AC
  'the table''s column-2: five-of-spades': /0AEAI/+AA/9/2ACABAcAP/zAX/0Ad/3/zANAD/4AT/2/3AB/0AAAE/3AgAM/yAI
  'the table''s column-2: four-of-clubs': /8AK/0/5/9///u/4ALAI/0AAAH/7AGAJAK/9/4AK/2/4/2/+/x/v/8ALACAEAM/9
  'the table''s column-2: four-of-diamonds': AK/3/4AAAEAHAAAKAF//AE/3AVACASAE/0ASAO/4AP/8AOAFAE/vAEAIAQAP/zAU
  'the table''s column-2: four-of-hearts': AG/9/0/0AH/5/xAD/1AK//AKAG/3/8/z/1ANADAJAM/+AJ/xACAAAIAKAKAQ/9AP
  'the table''s column-2: four-of-spades': AV/9AC/5/6/8/9/7AFAHAGAMAHAGAF/0/1/+AG/7AKAK/zAHAL/y/3Ah/1AXABAU
  'the table''s column-2: jack-of-clubs': /3AF/8//AAAFAB/z/6AC/9/4/3/7/oAIAKAAANAK///3/6AJAK/8AEABALAF/8/x
  'the table''s column-2: jack-of-diamonds': AeABAL/+//AG/0/+/y/t/p/5/xAC/3ACAJ/y/9//AQ/5AI/9/3AB/2Af/+AP/+AK
  'the table''s column-2: jack-of-hearts': AE/0/9AAAFAM/0/8/8///wAKADAMADAEACAN/4AGAIAFAM/zAHAA/1AP/1AEAJAG
  'the table''s column-2: jack-of-spades': ///7/zAI/6/4/2/+AF/5AHAKABAAAD/+AE/7ABACABAK/0AEALAH/0/3/pAB/7AG
  'the table''s column-2: king-of-clubs': Aj/+AMAH/7AAAB/xAN/5AE/1/9/5AF///+/zAF/+AQAD/9AK/2/xACAn/8AU/4AU
  'the table''s column-2: king-of-diamonds': AK/+AN/2AC///2/x/yAM/+/y/2/x/8/3/6/y/0/4AR/2//AL/w/4AAAN/3ACAOAC
  'the table''s column-2: king-of-hearts': /9AL/2ACAKAAAKAK/2/hAIAH/p/8/pAJ/y/v/8/1/zAG/3AA/1/yAPAM/r/7AFAF
  'the table''s column-2: king-of-spades': Al/3ACAB///tAA/9/z/o/oAB/1/z/w/2/y/uALAAAb/2/2/6/x/2/8Al/wASACAq
  'the table''s column-2: nine-of-clubs': /5/y/9ALANAI/+AF/4AQAO/6AT/5AQ/0/+AAABAN/7AAAG/5/7/+AI/3///6ANAB
  'the table''s column-2: nine-of-diamonds': AKAJADAA/8/5AJAHAI/7/3AG/7AB/3AK/3/0AE/yANAH/4/+AJ/2/6AB/+//AGAE
  'the table''s column-2: nine-of-hearts': AS/8AEANAJAHAH/8/8AH/1/5ACALAR/5//AO/w/1AJ/7AMAA/2/6/7ARACAHABAO
  'the table''s column-2: nine-of-spades': ADAB/8/+AO/5ACAIAPAAAF/1AIANAN/8/4/4/5/5AB/6/0AI//AA/1///r/1/7AJ
  'the table''s column-2: queen-of-clubs': AC/5AAAH/1/4/2AIALAFAOAF///2//AF/1ANAC//AL/2AN/vAE/0/8ADAL/9/4//
  'the table''s column-2: queen-of-diamonds': /k/+/4/yAOAQ/8/zAPALAF/1AAAKAN/0/5AD/////0AC///w/1/8AE/iAL/+AA/q
  'the table''s column-2: queen-of-hearts': AB/+AD/8AKAFAA/+ADAFAE/0AEAGANAHACAC/2AKACABAJAFAIAJAF/9AMAJAKAB
  'the table''s column-2: queen-of-spades': /qAM/6/6AB/2AC/0/w/7AJAA//AH///x/3AFADAF/5/2/x/0/9/4AL/tAB/mAM/0
  'the table''s column-2: rank >= 1': Ac/7AC/5///x/6/5AAAFAL/9AM/9AR/5/7ABAC/7AR/9/8/6/5/5/9Ao//AGACAc
  'the table''s column-2: rank >= 10': AM/+/7AA/4/3/4/+/7ADAAAE/8/5ACABAAAC/6AFAN/9AG/9/5/9/1Ac/8AFABAa
  'the table''s column-2: rank >= 11': AU/9AA/7/4/t/+AC/5/6/+/6/0/9/7/2/6/0AH/6AT/5//ABAB/8/2Am/vAEAHAZ
  'the table''s column-2: rank >= 12': AX/6/1/3///0/5/4///2///2ACADAFAGAD/3/4AEARAC/4/1/z/+/9Ad/vAAADAV
  'the table''s column-2: rank >= 13': A7ADAA/7/4/i/+/8AI/k/8/1/n/4/4AD/w/l/1/7Ak/6ACAFAG/z/3BK/vAB/5A4
  'the table''s column-2: rank >= 2': AC/5AC/8/9AA/4/7/9ANAQ/+AQ/7AS/5/5AJ/+/6AD/4AB/6/8/6ACANAHABAAAA
  'the table''s column-2: rank >= 3': AK/+AE/+AB/+/4/5ACAIAOAAAI/+AP/5/4ADAEABAJ/5AA/2/8/4//AXAAAC/+AK
  'the table''s column-2: rank >= 4': AJ/5AD/+AA/+/3/+/9AIAM/9AK/9AN/+/9ADAB/5AE/9///9/7/7//ASAAADAEAE
  'the table''s column-2: rank >= 5': AJ/8AB/8/8/7/2/6/+ARAF/7AL/5AL/7/6ACAB/4AK/9/////8/+/+AM//AH/9AH
  'the table''s column-2: rank >= 6': AH/+/8/8AC/3/7ABADAFAE//AH/+AK/3/3ABAF/5AB/2/7/8/4/5//AU/9ACADAJ
  'the table''s column-2: rank >= 7': AG/8/9/6ADAB///+//AKADAAAI/4AG/3/3AEAA/8///5AC/1/9/3/5ALAA/8AB//
  'the table''s column-2: rank >= 8': AQ/5ADADAE/5/6///+AB/6AEAGAB///1AB/2///8AB//AC/5/5/8ADAY/1AC/+AT
  'the table''s column-2: rank >= 9': AP/3////AE/0/9/6/9ABAEABAAAB/8/4AA/+AE/8AJ/2/9/4/+AAAAAd/1AH//Ad
  'the table''s column-2: seven-of-clubs': /wAE/0/6/yARAAAC/2AOAD/wAHABAW/1/3Aa/yAM/7ACABAJAG/5AR/3ALAGAAAA
  'the table''s column-2: seven-of-diamonds': AJ/0AK/1AF/9AD/+/2Aa/2AKAK/7AAAK/wAPALAB/9AA/s/y/5/x/4AHAPACAOAH
  'the table''s column-2: seven-of-hearts': /8AI/+AM/+/4AE//AQAE/1AE/y/0/3/+ABAIAGALAJADAGAKAJAEACAK/+/4/4/5
  'the table''s column-2: seven-of-spades': AP/1/6AFAO/6/7//ANAKAH/+AGALAP/6AKAK/8/+ALAD///8/8/4AAANADAMAHAG
  'the table''s column-2: six-of-clubs': APAGAL/zAJ/1AI/4AI/2AC/1AAABAF/0ACAD/0AFAE/6/y/5ABAA/6AW/3AF/2AA
  'the table''s column-2: six-of-diamonds': /rAIAC/5/5AD/vABAJAVAJAGAWARAR/3/0AI/0AM/0/xAC/2/1/yAD/sAAADAA/q
  'the table''s column-2: six-of-hearts': AB/8AAAD/9ADAIAFAJAPAS/3ANAEARALAEAEAG/7AB/+AD/5/3/xAAASANAI/yAM
  'the table''s column-2: six-of-spades': AF/8///8/6/6AIAE/+ADALAJAK//AF/+/yALAO//APAB/5AK/w/0APANATALAMAV
  'the table''s column-2: suit 1': AJ/6AB/+/+/9/2AC/7AKAAAEAMAIAD/2//AM/8/9AE/9AAAD/8/6/7AOAKAL/4AR
  'the table''s column-2: suit 2': AT/9///3AE/+ACAAAGAJAF/5AQAEAG/4ADAI/8ABALAB/5AA/8ACABAMAIAJ//AJ
  'the table''s column-2: suit 3': Ai/2AG/6AA/8/zACAAAJADAEAG/2/+/1AC///9/+ANABAA/z/8AD/6AdADAFACAX
  'the table''s column-2: suit 4': ATABABAAAF/2/y//AG/+AFAEAJ/5AS/0/3/9/5ADAQ/9/8///4ADAAAW/xAC/7AW
  'the table''s column-2: ten-of-clubs': /8AI/4/7AFAN/zAE/xAE/zADAP/+/6/y/7AL/6AG/6AH/0/2AKAD/7/4ADAM/9AA
  'the table''s column-2: ten-of-diamonds': /9AOAB/y/+/t/0/1/3/4ATAKAE/6AH///9/w/8/9/lAGAA/y///1AE/+/z/wAEAA
  'the table''s column-2: ten-of-hearts': AJ/zAA/7AIAQAG/vAFAQAFABAZAKAMAAAKACALAB/2//AOAG/+/7AJ/0ASAO/8AF
  'the table''s column-2: ten-of-spades': AF//AIAI/2AI/zAA/3ABAN/0AE/7AH/4/8/z/2AD/2AMAJAL/yAD/9AHAI/3AKAD
  'the table''s column-2: three-of-clubs': AK/5AP/zADAL/wAJ/+AI/6ABAA/1ASAL/7AS/5/8AM/0ANAI/9AG/yASAGAG/7AI
  'the table''s column-2: three-of-diamonds': AP/7AG/0AHADADACAF/9AL//AB///9ACAC/+/1/7ACAA/5/8AB/1/8AYAC/8ANAI
  'the table''s column-2: three-of-hearts': AY/6AO/6/+ADAC/3/9/3AB/7ACAJAAAL/4AB/zAEADAF/x/9AI/7/7AT/9AQAKAF
  'the table''s column-2: three-of-spades': AJ/7AHAL/1AB/x/u/x/7/7AKAU/5ABAG/6AIAMAJAPAJ/+AL///wACAVAGAJAHAA
  'the table''s column-2: two-of-clubs': /4/0/zAN/4/6AJAF/0AK/4/4ACADAP/8/vAE/2ABAN/+ABACAE/9//AFAUANAIAH
  'the table''s column-2: two-of-diamonds': /t/zAOAL/7AG/4AI/5AfAA/2AQ/8AZAHABANAC/2/s/yAE/9/y/4AJ/5ATAFAB/o
  'the table''s column-2: two-of-hearts': /5/1AG/4/4AA/4AHAJAjAG/+AH/0AC/2AEAEAL/0AE/1/1AK/5ABAH/xAGAGAN/s
  'the table''s column-2: two-of-spades': AD/1ARAM/5ANACAD/2AWAGALASAMAo/5ALAbAPACAJ/6AI/0//AFAJ//ANACAIAO
  'the table''s column-3: ace-of-clubs': AnAK/1AEAJAA///+/1/3ACAH/6/z///+AE/1/7/1AiABACAH/+AI/wAl/yADAMAe
  'the table''s column-3: ace-of-diamonds': AsANACAG/6/6/x/zAA/1AA/vAF/xAI/9ABAD/z/+AUAJAFAL/zAJAOAqAAAPAFAq
  'the table''s column-3: ace-of-hearts': Ak//AAABALAA/0AE/z/jACAE/zAH/4AF/0ACAC/zANAFAG/6AK///zA2/5APADAp
  'the table''s column-3: ace-of-spades': AN///5ACAC/8/wAIAA/0/2AK/x/4AFAK/9/4/4ACAe/3/0AM/0/+/3AYABAR/0Aa
  'the table''s column-3: eight-of-clubs': /5AM/uAIAKAC/5/3ABAbAUAHAZ/0AVAA/5AKALAE/0/6AHAHAJ/0AAAAAC/5AN/+
  'the table''s column-3: eight-of-diamonds': ABAL/6AB/9AA/y/+/3AJANAAAA/+AF/y/7AM/4/7AGAIAR///4/4AAALAIAOAFAU
  'the table''s column-3: eight-of-hearts': AZAF///2/4/7/9AGAH/2ACAFAJAIAG/5/4/9/0AHAU/z/4/1AB/xAIARANATAJAg
  'the table''s column-3: eight-of-spades': AAAOAB/4ABACADAFABAHAG/wANAC/9/8/0AD/zAJ/8ADAM/3/1/yAO/t/5/+AF/o
  'the table''s column-3: five-of-clubs': AD/3/xABAAAKAK/9/7AB/6AEAGALAF/9AHADAI/+AM/w/y///yABAHAD/4AL/8AP
  'the table''s column-3: five-of-diamonds': AAAMAC/5AN/5ACAJALAU//ABAP/zAS/6AIAOAH/3AL/z//AD/6ABAR/8AQAMADAM
  'the table''s column-3: five-of-hearts': /5/1AC/+/4/8AJ/x/4AD/8/zAFAEAH/yAB/8AC/0AQ///9AC///0ACAIAIAN/y/8
  'the table''s column-3: five-of-spades': Aj/+ARAKAOAK/9/6AC/6AQAIAFAFANAF/8ARAIAKAWADABAC/y/0/+AaAOAQAHAa
  'the table''s column-3: four-of-clubs': /2AEABAAALAE/9/9AFAZ/9/xAY//AU/+AGAE/8AF/w/5AIAF/5/0/4/xAWAAAL/4
  'the table''s column-3: four-of-diamonds': AOAH/4/8ACABAD/+ALAE/5AEAM//AD/2/zANAD/0AIAK/9AB/5/1/wAT/9AI/zAU
  'the table''s column-3: four-of-hearts': /i/2ADAI/9/4ACABAAAOAKABAJ/2ASALAHAO/6///2AJAB/7/zAC/3/mAO/uAG/j
  'the table''s column-3: four-of-spades': AL/7/4AH/8AJAE/6ADAHALABAWALAT/7AIAE/8AK/7AJ/5/5/7AI/9/9AIAN/3AR
  'the table''s column-3: jack-of-clubs': AJ/5AH/9/4/u/7///6AFAKAEAJ/+AB/9/0/x/5/+AD/7/3AGAH/y/7/7/yAI/7AO
  'the table''s column-3: jack-of-diamonds': AQAB/yAF/0ABACAK/+/1AH/0/2/5/2AH/+ACAN/0AZAIALAHAJAH/1AI/+AL/zAH
  'the table''s column-3: jack-of-hearts': AWAIAIAE/zAF/4/8AG/sALAIAD/z/z/4AF/y/7/2APAC/yAG/w/5AHAa/7/5/0AK
  'the table''s column-3: jack-of-spades': /v/5/xADANAB/vAJAQAVADALALAAAMACACAQAOAG/tALACAK///6AB/eAC/0AG/m
  'the table''s column-3: king-of-clubs': AL/4/2/z/1/t/vAK/0/r/z/y/8AEAA/+/4/s/3//AJ/9AHAJ/2AC/yAJ/v///8AB
  'the table''s column-3: king-of-diamonds': ARAEAE/zAEAAAIAB///vAA/6/u/y/o/9AF/z/xAG/2/6/wAFAA/zABAT/0/2AMAK
  'the table''s column-3: king-of-hearts': AwAG/4AM/9/0///1/+/8AD/6AHAE/3/3AH/6AM/0AT/6AK/0/3/vAOAt/+ASAOAb
  'the table''s column-3: king-of-spades': AKAH/xAM/+///9AH/r/w/x/z/v/v/v/4/xAI/+/9AMAG/1AIAI/v/6AdABAEAJAG
  'the table''s column-3: nine-of-clubs': AHAMAG/0/yAHAEALAHACAA/5AGAL/z/0/z/+ACAHAK/3/+AH/7AHALASADAO/5AO
  'the table''s column-3: nine-of-diamonds': AK/yAL/+/5AB///4AA/6AAAD//AF/5ABAHAEAEAAAK/6AO/0AJ/6/8/7/1/2/0//
  'the table''s column-3: nine-of-hearts': /wADAFACAD/2AJ/v/5AV/+/1AEAD/9AAAA/9AB/4/lADAC/9/0AJAC/q///5/+/g
  'the table''s column-3: nine-of-spades': /6/2AK/8/6AC/9/+AK/7AM//ANADANADAJ/0/6/1/0AFALAA///5AP/v/0/t/9/q
  'the table''s column-3: queen-of-clubs': AC/1AC//AI/0/w/9/6AA/6AD/w/0AC/4/4/z/3AB/x/7/3AI/yAE/9/0/u///7/w
  'the table''s column-3: queen-of-diamonds': AF/+/z/1/5AV/v/wANAb/8/zARAGAWAL/2ANAE/8/7AHAKAK/y/3AJ/7AE/9AKAH
  'the table''s column-3: queen-of-hearts': AE/zAMAF/2AM/zAIAMAPAJAAAJAHALAMADACAGAH/8AH/6///xAHAP/3AGAJAG/7
  'the table''s column-3: queen-of-spades': AEAEAN/5/7/6ACAKACAJAH//AD/1//AE/3///2///5ALAH/x/w/3AF/zAJ/8/5AB
  'the table''s column-3: rank >= 1': Ar/5AA/6AA/u/5/+/9AJAOAAAK/+AM/7/4/+///7AW/4AC/6/6/6/9A6/9AG//Ak
  'the table''s column-3: rank >= 10': AW/6AGADAH/3/5/z/+/7AI/2AD/+AB/1AC/8/4ABAB/5/7/0AB/9ABAW/x/7/5AE
  'the table''s column-3: rank >= 11': AaAE///5AA/w/9AB/5/0AM/8/2/2AA/4AC/vACACACAB/7/1/4/4/4Ag/1/2/5AQ
  'the table''s column-3: rank >= 12': AZAGAIAEAG/yAB/4/5ABAH/3/7AA/4AD/7/8AA/3AC/2/8ACAA/yAIAi/vAF/2AX
  'the table''s column-3: rank >= 13': Ay/4/1/0/7/pAF/0/z/h/uAG/0AG/s/z/9/2AJABAj/8/9/x/5/x/8BG/fAJ/+A9
  'the table''s column-3: rank >= 2': AK/6///5/+/+/+/9ACAOAN/+AP/9AO/5//AHAC/6AE/9///5/7/9/8AIAFACADAH
  'the table''s column-3: rank >= 3': AQ/5/+AAAD/9/3/6AAAOAI/9AO/5AO/6/6AD/+/7AG/8/9/9/6//AAAMACACAEAE
  'the table''s column-3: rank >= 4': AG/7AB/8AC/7/+/6AEAIABAAAL//AL/6/6/+AA/6AC///9/8/8/4/8AEACAI/9/9
  'the table''s column-3: rank >= 5': AN/9///9///2/5/5//ALAG/6AH/4AO/6/2///9/+/9/8///3/6/8ABAO/5AF/9AF
  'the table''s column-3: rank >= 6': AC/6ABAB/+/9///9/8AGAGABAM/9AN///6/9AEAA/8/+/////6/8AB/7AA/9AD/5
  'the table''s column-3: rank >= 7': ACABAF/5//AA/1//ABAEAGABAD/8AH/4/8AF///8AE/5/+/3/3/8//AGADAAAA/+
  'the table''s column-3: rank >= 8': AU/5/5/8AC/2/1/5//AEAF/4AFACAJ/5AB/5/7ADAL/8/7/////5/+AS//AIADAO
  'the table''s column-3: rank >= 9': AV/1/+/7/+/0/2AC/6ABAJ/+AA/5ALAC/3AB/4/5AH/1/6AB/1ABAEAW/6AG/5AH
  'the table''s column-3: seven-of-clubs': /4ABAG/yAEAI/7/2AIAPALAF/+ALAA/1ABAK/xAGAC/xAE/x/4/2AC/oAQAE/9/l
  'the table''s column-3: seven-of-diamonds': /9/1//ACAKAGABAB/3AMAA/9AEAKATACAAAF/1AMAB/5AJ/zACAEAC/9///3AL/7
  'the table''s column-3: seven-of-hearts': /8AG/7ANADARAI/7ABAP/4AA/5AGAD/6/0ALAAAM/1//AC/9/3/5//AHAZ/4ANAE
  'the table''s column-3: seven-of-spades': /+AL/3/4AL/x/y/1AEALACAB/9/4AC/8/6/9/1/6/v/7/2AH/6/yAF/3/9AGAE/5
  'the table''s column-3: six-of-clubs': APAJAD/7/0/5ACAH/8AKAIAK/6AC/6AAADAP/1AMAQ//AA/3AI/3ABAHAAAHACAJ
  'the table''s column-3: six-of-diamonds': AA/2//AM/+/2/5/7/+/+AA/+/9ABAG/4AHAMAHAN/5/yALAHAC/3AJAGAMAI/yAQ
  'the table''s column-3: six-of-hearts': AQ/8AJ/6//AG/0ALAKAKAF/6/8AFAFALAJ/6/8/5/9/6AF/2/w//AI/9AJAHAGAI
  'the table''s column-3: six-of-spades': /+AJ/8/yAJ/z//AAAA/4/+AC/7/1AAAG/5/2/+AA/sAF/w/9/8AH/4/s/5/j/9/o
  'the table''s column-3: suit 1': AQ/6///9/7AEAD/8ACAG/9/2AJ/3AGAD/8/9/+/5AL/9AC/8AB/5AEAa/+AJADAQ
  'the table''s column-3: suit 2': Ah/5/9/5/7/1/7AEAG/5AEAEAD/+AM/4/6/4/4/3APADAC/3AC/3AKAq/4AI/+Ab
  'the table''s column-3: suit 3': AV/+AG/8AI/1AA/+AKAJAI/5AO/7AH/+/3AA/5AEAD/1/8///7/6/6AbACAKAHAK
  'the table''s column-3: suit 4': AV/9/4AEAG/0/7//AAAFAH/9AOABAJ/z/+ABAF/6AQ/0/6/0/4/2/5AQ/+AFAGAR
  'the table''s column-3: ten-of-clubs': AKAM/9/0/4///yAFANAM/9/6AJAFAZ/yAFAQAH/9AJAJ/8/1AA/2AEAJAUAL/0AO
  'the table''s column-3: ten-of-diamonds': ACAEAE/yAK/+/2AJAI//AF/+/6APAE/+ABAL/7AGAG/1ABAI/7/wACAW/+AMAAAN
  'the table''s column-3: ten-of-hearts': /5/y/5ACAE/1/wAGAO/+ADALAC/7/1/5AIAEAHAG/8ACACAI/+//AM//AAAE/5AB
  'the table''s column-3: ten-of-spades': /0AL/+AC/+ANAIAK/0APAF/1/4ABAEAG/7//AMAOAK/0AA/7/+AAAC/7AJADAO/8
  'the table''s column-3: three-of-clubs': AMACAJ/1AEANAEAJAMAS/4AKAC/4AA/9AEARAGABAS/8ALAAAL/0/7AUARALADAR
  'the table''s column-3: three-of-diamonds': AW/1/z/5AP/8AE/y//AC/5/0AMAI/7AD////AJALAY//AB/2/6AD//AL//ANADAZ
  'the table''s column-3: three-of-hearts': AFAB/8/5/8/2/x///9AJ/+/vAEAMAI/4/v//AIAEAX/5/3/w/+/7/8AMALAAAGAD
  'the table''s column-3: three-of-spades': Ac/1//AF/9AM/3/yACADAA//ANAJAP///zAY/2AKAL//AEAC/w/1AOAiABAWAAAP
  'the table''s column-3: two-of-clubs': /wALAF/+AAAF///+/tAE/6/6AK/0AIAH/8AM/w/4///3/z/z/2ADAI/x/8AE/y/5
  'the table''s column-3: two-of-diamonds': //AIAH/3AMATAB/1AGAaAX/xAbABAa/6ACAN/7ANANAK/5/9/2/0AFAMAOAFAGAR
  'the table''s column-3: two-of-hearts': /6/3AO/y/8AS/1AJADAjAKAAAQAIAg/9/4AQAD/8AW/xAIABAFAK/+ALAZAQ/+/7
  'the table''s column-3: two-of-spades': /xACAO/z/zAD/4AA/0AWAM/5ABALAM/3AC/8/+/6AJ/y/5/0AI/zAG/8AS/7/9AF
  'the table''s column-4: ace-of-clubs': Aj/2AGAH/zAEAG/xAGAJ/9AIAD/8AZAK/+AA/1/0Aj/+/xAI/7///zAv/9Ae/6Av
  'the table''s column-4: ace-of-diamonds': Af/6AAAG/4/5AI/zAP/lAE///zAJ/wAD/3/w/+/1AcAEANAA/9/7/9Au/jAOAFAb
  'the table''s column-4: ace-of-hearts': AaAB///8/3/6/wAH///1/x/3AK/zAB/+/xAFAEAGAO/5AAAC/1/3/7Aa/7AP/+Ad
  'the table''s column-4: ace-of-spades': A4AKACAI/5/xAE///1/WAH///kAG/uAC///6AJAJAP/5AB/0/8/+AIAr/xASAFAz
  'the table''s column-4: eight-of-clubs': AUAI/2AA/8/5AE/zAM/zALAGAI/1AIAH/+/5ABAEAC/8/2AC/0AIAAANACAP//AG
  'the table''s column-4: eight-of-diamonds': //AI/x///8/3/9AF///9AKAG/9AJAN/7AL/7AN/2APAMAD///zAHAAAB/4ATAMAT
  'the table''s column-4: eight-of-hearts': ABAN/5/3ANAGAA/z/7Ad/5/3AdAOAOAA/3AN/6//AI/3AHAJ/wAD/9ABAbAA/z/z
  'the table''s column-4: eight-of-spades': AU///4AMAJ/6AHABAD/u/1/7/uAK/7ALAH/zAI/+ANALAG/4/5/z/zAQ/0ADAAAT
  'the table''s column-4: five-of-clubs': AGAD/2/3AO/+///7AOANAQABAL/5ANAI/4//AIAIAM/xABAB/x//AE/5AGACAA/8
  'the table''s column-4: five-of-diamonds': AP/0/zAKACAM/1AL/3ANAD/0ANADAG/y/9AP/3/0AN/7/2AG/8/8ATAVASAWALAR
  'the table''s column-4: five-of-hearts': AH/2/7/1/1/6/6/0AKAJAB/5/7/+ATAG/zAK/4AFAZ/5/3AH/8AHAGARAKAFANAS
  'the table''s column-4: five-of-spades': AJAEAA/+AEAH/8AC/vAU//AB/7/9AB/1/wAP/3ALAQAD/zAG/4AC//AOAEAEAKAB
  'the table''s column-4: four-of-clubs': //AK/5/4AKAA/9AE//AQALAHAN/5AQ/7ALAOAG/2AC/4/y/2AI/6//AUADAFAC/8
  'the table''s column-4: four-of-diamonds': AD/5/7/2AH/5AEABACAE/+/9ASAQAEAHAG//AM/4AAAJ/2/yAE/+ARAKAD/7/4AK
  'the table''s column-4: four-of-hearts': AA/3//AJ/5AO/4/7AD//AKAGABAG///9/3/8/1/5AM/z/8/6ABAE/9ALAKAD/2AQ
  'the table''s column-4: four-of-spades': ADAGAL/6AC///5/7/9AYAPAIAIAJAc/w/4AU/1ACAIAC/0AI/0/vADADANAI/7AG
  'the table''s column-4: jack-of-clubs': AN/9/6/6/9AE/6AGAEAH/3AKAP/3AJ/3AJAAAE/+/8/2AI/3AHAB/7AA/3AO/1AD
  'the table''s column-4: jack-of-diamonds': AE//AM/9/3/v/w/9/8/7AJ/2/0/9/6/2///+/4AA/wAGAA/5/x/+/x/5/r/sAG/+
  'the table''s column-4: jack-of-hearts': AM/7/9/3ABAJ//ABAKACAA/8AGAIAE/0ADACAB/yAR/2/xAK/xAJAIAIAIALAEAM
  'the table''s column-4: jack-of-spades': ARAKAM/8APABAE/4/+AK/9AH/9/4/7AM/1/6/6/+AFAB////AG/0/4AL/4AN/yAb
  'the table''s column-4: king-of-clubs': AW/5/uAN/w/0/wAI/3/7/t/w/0/z/4ABAL/6/y/7ALADAF/8AF///6AV/6AB/9AR
  'the table''s column-4: king-of-diamonds': AUAGAK/1/+/6ACALAF/6AI/2/1AI/7AK/9AAAG/6AY/y/5/2/y/y/9Ak/1AR/0Ah
  'the table''s column-4: king-of-hearts': AY/zABAL/0/3AGAD/2/o/zAH/y/2//AFAB/4/3ADAL/3AH/7ALAGAAAf/uANAGAg
  'the table''s column-4: king-of-spades': Ac/z/7AHAK/7AK/3AJ/5/4/6/7/9/rACAH/zAFANAZAK/0/yAJAD//AY/mAHAJAW
  'the table''s column-4: nine-of-clubs': AF/z/9AMAEADAJ/yANARAK/0AD/4/6AH/6AAAQ/4/1/+/y/4AI/8AH/6AAAGAB/8
  'the table''s column-4: nine-of-diamonds': AFADAKAI/3AH/0/9/4/7/5/4AE/vAH/5/4ACAG/6AFAI/8AIAC/4/zANALANAKAH
  'the table''s column-4: nine-of-hearts': /3/4/9AGAKAC/4/yAP/1AA/7/+APAB/0AD/5ALAI/n/yAQABAE/2/4/k/r/3/5/z
  'the table''s column-4: nine-of-spades': AX/2/+AFAI/6/5/0/5AIAK/zAHAJAUAH/2AA/6ACAQ/9AQ/+AHAL/5AO//AJADAS
  'the table''s column-4: queen-of-clubs': /2/3/5AF/+AIAA/9/9AH//AF/+AJABAEAFAI/x/6/kAHAF/w/9AKAG/eAH/x/1/q
  'the table''s column-4: queen-of-diamonds': /n/3AI/2/z/z//AFABAWAC/5/+AIAI/7/3/7AH/3/hABAD/xAK/3/+/dAI/i/7/U
  'the table''s column-4: queen-of-hearts': /7AB/4AFAK//AA/+AGAAAAAE/+//AA/x/9/3/7/7/7/5/w/8/4AAAG/y/8/z/8/2
  'the table''s column-4: queen-of-spades': /yAB/7/1ABAFAI/4/1AO/9/2AI/8AUAIABAAAM/2AA/6///wAI/0AHAG/+/9ABAA
  'the table''s column-4: rank >= 1': Al/9AAAAAD/p/8/+/9AFAK//AM//AO/8/6/5/9/+AV/9/8/3/7/4ABA4/9AK//Ay
  'the table''s column-4: rank >= 10': AWABAF/6///3/5/4/7ABAF/1/+AC/6/3AA/+/6ACAHACAB///2/9/8Ag/3AC/8AU
  'the table''s column-4: rank >= 11': AL/1/1AG/6/1/2/7AC/9AC/6/0/9AI/5/2/5AH/5AFAB/3AAAA/1/2AU/vABAHAQ
  'the table''s column-4: rank >= 12': AKAB/1/3AA/2/0/z/2ABAAAD/vAF/+/5AE/3//AFADAD/5/zAF/zAGAW/7AAACAC
  'the table''s column-4: rank >= 13': A//zAG/4AF/1/z/u/9/T/4AE/f/5/p/z/x/r/6/5Aj/zAI/x/0/6/8BQ/kAK/8BA
  'the table''s column-4: rank >= 2': AD/5/9/6/////8/3ACAJAM/+AM//AO/+/6AF///9AF/+/8/5///5/9AKAGAEABAM
  'the table''s column-4: rank >= 3': AC/7///9/+/6/8/4//AKAJ//AO/7AP/7/8AAAEAAAL/4///5/9/3/8AEAEAI/9AO
  'the table''s column-4: rank >= 4': AD/4AD/8AA/9/5////AHALACAMABAO/6/+AJAE/7AJ///+/4/6//ACAFADAK/9AE
  'the table''s column-4: rank >= 5': AK/3AA/6/7/6/5/5AAAKAMADAOABAL/5/9AFAF//AP/6/+/4/+/4ADANACAIABAJ
  'the table''s column-4: rank >= 6': AG/+/7/8/9/2/7/6//AJALACAMAAAK/7AAACAF/5AL/9///5/8/9/7AR/9ACACAP
  'the table''s column-4: rank >= 7': AI/4AA/+/7/2/6/2ACACAG/6AB/7AG/3/3/+AA/5ABAAAD/3/5/3/8AR/+AB/7AN
  'the table''s column-4: rank >= 8': AI/5/6/4/6/1AA/7AF/9AI/7AC/6AD/7AB/9AD/+AA/6/8/1/8/9/4AW/x/+ABAL
  'the table''s column-4: rank >= 9': AO/8AD/6/8/7/5/0AE/2//AD///6/9AB/2/7AGAD///9/6/8/7AA/9Ac/vAF/7AU
  'the table''s column-4: seven-of-clubs': ASAHAAAN/3/8/6//AHAD/6/yABAFAL/4AHARAM/7AUAKAEAFAF/vADAHAAAIAAAU
  'the table''s column-4: seven-of-diamonds': /3/1AM/1AD/1///1ANALAQARACARAW/2AI/7ADAD/2/5///0AK/w/4AA/+AG/7/6
  'the table''s column-4: seven-of-hearts': //AMAI/9/+AF/0AN/3ATAAAFARANAZ/6AK/6/0/9AN/8ANAH/5/yAGAT//AS/9/+
  'the table''s column-4: seven-of-spades': /4AC/3/y/+/8AC///3AWAKAFAP/0AL/7/1ADAL/9/u/9AOAG/7/3AL/pAM/8AL/4
  'the table''s column-4: six-of-clubs': /9/7/+AC/4AE/4AI/yAVACAJAEAOABAHAE/7AG/5/3AC/9/7/4AJ/8ABAJ/4/5/z
  'the table''s column-4: six-of-diamonds': AEAIALAH//ARAEAC/3APAA/5AP/y/5/0/0AKAEAJAI//AMAJ/6/9/+ANAJANANAS
  'the table''s column-4: six-of-hearts': AEAK/0/2/5AJ/8AA/4AA/3/wAZ/zAMAGAEAEAOAFAVAGAC//AFAJ//AKAJAY/zAD
  'the table''s column-4: six-of-spades': /2ACAEAF/3/zAB/x//AAAM/1AFARAH/6/1AF/5/2/2/x/0///3AD/5ABALAKAH/0
  'the table''s column-4: suit 1': AP///3/+/8/7AC/z/+AKAH/8AL/7AL/8/+AC/+AGAQ/1AH/z/8/9ACAW/5AI/6AU
  'the table''s column-4: suit 2': AkAFAEAF/8/y/z/8//AOAJAHAJADAIAD/9AEAA/4ASADAF/3/3AA/6An/4AQ/8Aj
  'the table''s column-4: suit 3': ATAAAD/5AD/4ACAD/9AGAQ/5AE//ADAD/5/5ABACAE/5AHAC/+/0ABAP//AD/9AU
  'the table''s column-4: suit 4': AWAB///+AI/5AA/1AAAKAH/3AH/9AJAD/8ACAH//AP/3AH/5/1/+/+At/8AI//Aj
  'the table''s column-4: ten-of-clubs': AEALAG/2AF/3/1AGAH/6AFAM///6AM/1AH/3AH/3AM/8ALAB/1/x/9AGABAM/zAO
  'the table''s column-4: ten-of-diamonds': ACAJ/5AIAF/6AJ/zAIAKADAJAL/8AK/1/wAL/7ALAAAB/w/2AAAIAGAGAOAC/3AK
  'the table''s column-4: ten-of-hearts': ///z/9AIAJ///6AKAKASAI/zAA///4AF/1AC/7/4ASAIAEAD/8/9AGAOARAK/0AL
  'the table''s column-4: ten-of-spades': AP/3AAAF///5/2AB/4/1AFAE/yAH/9/8/8//AAADAG/yAF/6AG///yAV/0/8AMAK
  'the table''s column-4: three-of-clubs': /oALAJAHAB/sACADAAAP/z/2/7///1/y/8/3AF/6/d/8/2AAAL/yAL/q/3/nAK/j
  'the table''s column-4: three-of-diamonds': AG/8/+/5/9AEAF//ACAFAE/6AFAM/1AHAG/8AJ/5AC/4/0/0/xAI/5///xAC/z/5
  'the table''s column-4: three-of-hearts': AMAA/7/4/7AJ/4/8APAKAG/9AD/9AR/wAEABAPAMAAAFAG/0/yAEAV/5AH/+ABAG
  'the table''s column-4: three-of-spades': AE/4/y/4/+AL/u/+/4AOAGAAAb/xAU/0/y/+/+/zAFAEAB/6/9/wAIAWAGAXAOAN
  'the table''s column-4: two-of-clubs': /+/zAC/8AMAI///4AAALAGADAQ//AG/z/yAB/8ABAO/8AH/x/9AE/8/9ANAX/9AL
  'the table''s column-4: two-of-diamonds': AX/3/7AG/3AHACAD/8AUAG/3ATADAeAB/yAKAHABAb/3AG/1AJAK/7ANAHAa/5AV
  'the table''s column-4: two-of-hearts': /+AN/7/9/1AI/4ADACAXAB/yAQ/0AMAHADANAP/+AEAF/z/7AFAGAP/4AJAP/6AO
  'the table''s column-4: two-of-spades': //AG/2/+AG/+AF/wAFAR/9/vADABARAI/5AL/8/zAA/8/8/8AA/5/y/7AKAFAG/4
  'the table''s column-5: ace-of-clubs': AnAJ/yAN/z/8/8AG/1AR/9/zAEAIAF/+//AEAIAFAn/3/5AIACAAAHAeABAN/zAf
  'the table''s column-5: ace-of-diamonds': AoACAEAJAD/5/zAJAB/4AB/9AFABAO/yAI/tAA/6AOADAIAJ/w/v/7Ab/o/8AFAV
  'the table''s column-5: ace-of-hearts': AlAG/6AN/9/0AG/yAB/7AE/9/5/6ATAHAB/uAE/6AP/7AHALAF/+ADAV/pAMAIAY
  'the table''s column-5: ace-of-spades': AV/4/z/y/8AFAJ/x/0/6AL/yAA/2/6AA/5/+AJAGAOAD/y/yADABAGAd/5AX/6AS
  'the table''s column-5: eight-of-clubs': /5/zAKAGAI/+/2/1/1/6/1AG/7AC/5/1AJAE/4/5AH/5/3AKAFAFAN/3/7/9/6/7
  'the table''s column-5: eight-of-diamonds': AE/5/4/0/9/8/3ADAAATAAAMAH/3AFAEAKALAG/+/4AKAN/9/v/0AC/9ABAB///t
  'the table''s column-5: eight-of-hearts': /w/3ACAI/2/6AAAM/5/zAEAFADAA/0AF/5/4/0/yAC/1/1/8///+/5/6///y/4/9
  'the table''s column-5: eight-of-spades': ////ABAMAHAK/+/z/1AQ/8/yAK/2AK/y/2AF/4AIAL/8/5/xAD/vAC/8ADASAFAG
  'the table''s column-5: five-of-clubs': /6/3/0/+/+AKAM/5AIAU/x/tAV/zAY/x/0AEAJ/4AC/7/9/0AAAAAH/vAUAC/y/2
  'the table''s column-5: five-of-diamonds': AKAHAFAD/+/3AH/9/2AGAE/+AHADAF/z/+/2ACAEAEAE/xAB/2AHAO/5AF/9/2/8
  'the table''s column-5: five-of-hearts': AC/z/3AI/9/5AB/wANAKAP/3/+AM/1AIAG/9/9AHAD/y/7/zAI/1AD/zACAJ/2AB
  'the table''s column-5: five-of-spades': AY/8/7AM/0AA/1AJ/2AA/x/6/8AKADAMAE/9AAAAAUAE/2/x///5/1AEAH/+/+AU
  'the table''s column-5: four-of-clubs': /9/0AA/1AIAQ/wAIAAAW/7AKAMAJAD/0AEALAEAKAZ/3AL/y//AB/3AUAaAU/yAO
  'the table''s column-5: four-of-diamonds': /+AEAHAN/yAO/+/5AIAI/2AI/y/2/8AB/3AN/0AMAM/5/3ACAI/x//AKAMAJAIAB
  'the table''s column-5: four-of-hearts': ANAHANAF/+/2/1AM//ADAD/6AT/9AOAAAGAB/2ANAMAAAE/2/8AL/2//AOAA/6//
  'the table''s column-5: four-of-spades': AWAC/4ABALAJAB/yAJAF/9/x/5AHAG/3/+ALAB/1AU/2/yAEAI/9ADASAMAJACAK
  'the table''s column-5: jack-of-clubs': AL/9/5/+ANAI/3/wAN/1AH/+AAACAE/9AF/u/7ACAX/2AI/9ACAK/3AU/p/5/0AT
  'the table''s column-5: jack-of-diamonds': /2/zAHAIAD/8/3/3AJAAAJ/7AH/5/3AJAM/1AEAE/x/3/yAAADAJADAE/5AB/3AH
  'the table''s column-5: jack-of-hearts': /9AE/2AL///w/5/9/x/8ACAFANAL/5AJAB/3/0/9/3AIAK/xAF/0AD/0/9/0AD/x
  'the table''s column-5: jack-of-spades': AKAC/x/+AE/2AA/z/w/p/1/8/3/1/U/z/w/nAI/5/xAB/u/2AKAE/5AI/v/1/y/4
  'the table''s column-5: king-of-clubs': AKAEAK/7AF//AD/9/0/2/5AC/3/4ACAE/0/8//AHAXAI/6/9/9/x/5AbAEAAAEAG
  'the table''s column-5: king-of-diamonds': AY///4AD/2/4AA/5AH/z/3/wAB/0/gAM/7/0/3/3AH/9///5/6/2ACAq/6AUAJAj
  'the table''s column-5: king-of-hearts': AHAJ/4/1/z/+AKAH/7/3AF/5/p///v/0/4AF/z/5AM/wAD/9/8/0ACAY/+AFAHAK
  'the table''s column-5: king-of-spades': AM/y/9/3/+AA/9/4/6/p/4AH/x/q/0AH/4/8/6/zAV/7/w/9/4/3/9Aj/mAA/5AZ
  'the table''s column-5: nine-of-clubs': AFACAEAFAFAG/7/wALAB/8/5/0/7/6/xAF/+/0/1ABAJ/7ABAA/2AE/4AE/s/2/t
  'the table''s column-5: nine-of-diamonds': /6ACAI///4/6/5AIAKAQAD//AU/z/7///wAOACAO/3AL/1AE/0/x///sAG/y/5/v
  'the table''s column-5: nine-of-hearts': ALAMANAF/9AG/zAAANAKALADAEAKAKAD/vAXAJAAAL/4AFAG/4/4ATAIADASAAAI
  'the table''s column-5: nine-of-spades': /v/6AB/6/yAC/6ADALAhAA//AP/+AO/zAGAWAL/8AGAAAM/1///2AH/+APAUAG/x
  'the table''s column-5: queen-of-clubs': /y/1AB/yACAMAI/8/4/1/4AE/t/5/9/8/9AAAIAD/x/5/7/7/7///3/4AH/1AH/8
  'the table''s column-5: queen-of-diamonds': AG/2AG/5ANAH/4AF/1AEADAHAFAA/3/3/w/2/4ALAH/xAJ/1AM/2AK/+/4AC/0/8
  'the table''s column-5: queen-of-hearts': AL/1ADAJ/7AOAEAKABAG/zAGAK/x/0AM/8AN/9/8ASAK/4AK/1AFAJAI//AKAFAH
  'the table''s column-5: queen-of-spades': /5AD/4ALAD/+/+/w/2AgAD/3APAFASAGAAAQ/y/8AUAJ/+/7AA/8AGAMANAJ/7AQ
  'the table''s column-5: rank >= 1': Ag/4AA/8/+/r/3/5/8ADAM/7AM/9AL/5/7///+/+AX/5AA/6/7/8/+Ao/+AG/9Am
  'the table''s column-5: rank >= 10': Al/8/////6/x/6/3AC/5/7/4//AE/8/6/7/3/+//AM/3/8/1AB/7/7Ap/u/5AEAU
  'the table''s column-5: rank >= 11': Ah/5/8/5/5/w/9/2/4/3//AD/u/2/z/4/7/v/5/5AR/5AD/+AC/1/9As/0AEACAT
  'the table''s column-5: rank >= 12': AmAE/7AH/+/9/9/2AC/1AEAB/1AE/5/1////ADADAN/3AGAEAFAEAAAl/6///+Ai
  'the table''s column-5: rank >= 13': A7ABAEAFAB/4/7/7AE/j/6/v/g/x/k/2AC/yAA/zAZ/9/3AF/4/1AGBJ/wAD/8At
  'the table''s column-5: rank >= 2': /8/6/8/+AC///4/3ADALAM/+AMABAL/8/9AJAA//AE/8/+/7/+/9ACAAADAI//AA
  'the table''s column-5: rank >= 3': AE/7AA/5AD/6/+/4ADAIAJ/7AO/5AO/9/7AA/9AAAI/5AA/9/5/5/+AD/+AGAAAI
  'the table''s column-5: rank >= 4': AB/9AA/7///9/+/+ABAKAF/7AJ/8AM/5//AD/+/6AC/6AB/8/3/8AA//AAAGAEAD
  'the table''s column-5: rank >= 5': AE/7/9/+///3/8/4//AHAA/7AJ//AM/6/6AC/9/8AM/+/8/7/+/9ABALABAF//AJ
  'the table''s column-5: rank >= 6': AH/4AF/4AE/1/2/5/8ACAD/8AKAB/+/2AAACAD/8AJ/5AB/+/7/7ACAP//AIADAQ
  'the table''s column-5: rank >= 7': AG/6/8/7/9/y/2/4/7AKACAAAMAB///2/3/9AF/9AN/8/+/5/+//ADAO/9AEABAQ
  'the table''s column-5: rank >= 8': AO/3/7/6/8/v/2/5ADALAC/6AJ/4AE/5/5AC/9//AP//AC/+///6/6AaAAAE//AP
  'the table''s column-5: rank >= 9': AQ/8AC/9/5/6/9/0ABAJAF//AJ/5/7/9/4/7AE/8AE///4/7/3/7/9AQ/6AF/7AJ
  'the table''s column-5: seven-of-clubs': /3AM/4/0ABAG/v/zAG/2AJ///+/+AAAA/wANAJAAALAK/y/8AI/7/8/3AK/+/6AI
  'the table''s column-5: seven-of-diamonds': AA/7AAAE/2/6/8AGALAB/7/5ATACAP/7/2AIAJ/1APAJAPAGAL/w///+AAAVABAQ
  'the table''s column-5: seven-of-hearts': AIAJAF//ABADAE/2ACABAH//AEAI/xAB/5AEAQ//AD/z/8/0/4AJAIAB/4/5ANAQ
  'the table''s column-5: seven-of-spades': /6AE/8AK/0AM/3/5AEAO/5/0AJAOAR/z/8AAAL/2/9/yAE/y/8/9ABAHAF/4AJ/9
  'the table''s column-5: six-of-clubs': /+AMAOAD/8AA/uALAUAEAG/9AMARAZ/z/yAN/2/0AH/3AJAHAE/3ALAOAIAEABAJ
  'the table''s column-5: six-of-diamonds': /+ABAIABAEAM/1/+AR/7AY/zAI/+AV/+AB/9//AEAHALALAKABADAN/2AFABAJAI
  'the table''s column-5: six-of-hearts': AS/8/zABAB/9AF/2AI/+/z/5/0/6/+/0/4/9/5//AC/xAJAL/0AJABABAB/3AH/4
  'the table''s column-5: six-of-spades': AIAL/4/8ANAN/w/zADAL/9/4ARAMAL/+ADAWAG/8AN/6ACACAG/9ALAMAJAXAHAU
  'the table''s column-5: suit 1': AV/3///1/4/3/8/5ADAMAGAFAD/+AN/8/2/5AHAEAX/7ABAA/0ABACAZAAAKAEAT
  'the table''s column-5: suit 2': ATAB/6AA/5/4AA/2/+AJAN/6ADACAXAE/5//AG/6AR/5ADAC/4/4AAAX/5ALAIAT
  'the table''s column-5: suit 3': AdACAC/7AG/3/8AFAHAJAF/+AD//AM/z/+/3AHAEAKAC/8/2/5ACABAX/8AFAJAh
  'the table''s column-5: suit 4': AJ/1//AFAE/6//AAAIAIAD/2AO/9AG/3AAAD/4/2AP/7AC/1/7/+ADAN/7ATABAU
  'the table''s column-5: ten-of-clubs': AJABAD/7AFAG/8/3/8AJAM/6AQ/0AH//AK/2AOAF/7/4/1AIAK/3AKAE/3AKAG/9
  'the table''s column-5: ten-of-diamonds': AFAGAF/1AI/yAFAEAJAR//ALAKAP/9ABAG/5AKAJ/2/5AB/7/6/1AAACAC/4/3//
  'the table''s column-5: ten-of-hearts': ADACAN/2AGAO//AG/8AAAO/2AFARAA//ABAIAFACAQ/4/+ACAFAFAHAQABAUACAd
  'the table''s column-5: ten-of-spades': /8/+AKAJ//AFACAMAGAPAJ/7AUAMAFAA/5/+/9ALAFAKAIACAHAHAWACAE/9AI/z
  'the table''s column-5: three-of-clubs': /8/z/7AC/7ALADAC/9ARAI/0ASALAO/zAIAO/x/3AI/1AHAC/0/2AM/9ANAIANAI
  'the table''s column-5: three-of-diamonds': AI/yAK/8AF/9/zAGAHASAQ/9AMABAg/z/2ATAPADAUAK/+/7AAACAUAdAaATAIAI
  'the table''s column-5: three-of-hearts': AKAB/y/8/5///9/8AAAU/6ADAR/8AJ//AK/+AKAE/6/9/5///wAEAAANAOAAAMAM
  'the table''s column-5: three-of-spades': /m/9/9/yAB/v/y/4ALAKARAE///0AU/5/v/y///4/lALAK/+/7/zAE/sAF/uAF/u
  'the table''s column-5: two-of-clubs': AR//APAF/0AAAFAMAL/9AMAMAUAOAR/5/1AC/0AHALAF/z///+ACADAFALAHAHAL
  'the table''s column-5: two-of-diamonds': AAAGABAM/6AG/8AA/0AI/7/vAH/3AJ/9AMAR/z/yAM/7AJAJAB/2AH/7ARAT//AC
  'the table''s column-5: two-of-hearts': /1/+/0/0ABAD/5/+AAAUAQADATAAAZ///7AR/3AL/7AD/9AGAL/2ACAAAPAHAAAG
  'the table''s column-5: two-of-spades': /0AB/y/1/xACAI///7/7AU/+/8/7AL/3/2/+ADAM/+AA/0/0/1AJ/4/2AQ/7/3/3
  'the table''s column-6: ace-of-clubs': AQAL/2/y/+/7/zAGAAAEAI/2AHAMAI/xAJ/9AC/z/0/7AIAKAJAKAMAK/0/7ABAA
  'the table''s column-6: ace-of-diamonds': Ae/3/5/5AE/7AFAE/yAEAP/y/8AM/8/yAK/4/4/0AQ/4AL/0/1/7ACAt/9AFAKAk
  'the table''s column-6: ace-of-hearts': AV/5/5AEAJ/xAF/w/8/5AH/xAHAFAOAB/+/6/zAO/6AL/+AC/x/8/1AH/yAGACAA
  'the table''s column-6: ace-of-spades': AYAK/wAAAE/+/w/4AKAJAF/w/2AMAA/7ADAJ/3//AC/+/+/+AC/xACAX/9AC/9AL
  'the table''s column-6: eight-of-clubs': AH/0AJAAAN/6/z/+/+AOAI//AA/4AJ//AB/7APAAADACAH/xAF/z/3AHAMAKADAO
  'the table''s column-6: eight-of-diamonds': AG/7ANAKADAN/4ADAJ//ALAF/9AM/2/6/1ALACADATABAKAA/6AJAAATATAI/7AM
  'the table''s column-6: eight-of-hearts': /1AEALAMAJ/8AD/w/5AH//ACANAOAB///3AAAJ/zAJ//AJAC/w/5AKAFAR/8AM/0
  'the table''s column-6: eight-of-spades': AXAH/zANAL/8/yAA/4/9/+/u/7/6/9ABAEAE/y/yALAIAK/9/7/yAOAS/7ANAGAG
  'the table''s column-6: five-of-clubs': /2/3/4AL/9AB/6/3AHATAI/6AOALAOAA/0/+/zAIABAKAJ//AEAIAM/rAbAA/4/x
  'the table''s column-6: five-of-diamonds': /r/7AK/+AG/+/8/z//Aa/8ABASANAIAK/8AGAEAL/7AB/v//AHAC/z/pARAIAM/5
  'the table''s column-6: five-of-hearts': /9/8AK/y/9/1/+/0ACAc/1/1AI/u/5ABAKAAADAMAC/6AH/+/8/9/x/9AF/3/7/9
  'the table''s column-6: five-of-spades': /x/+/3/1/7AB/0/9/9AEAO/4ADAIAVACAL/0ALAL/oAAAC/+/2/xAT/pAE/3AE/r
  'the table''s column-6: four-of-clubs': AS///0/7/0AFAEAO/7ALAP/+AOAPASAEAJAG/3/4AH/xAD/4AH/2AOAPAGAY/3AO
  'the table''s column-6: four-of-diamonds': AA/6/4/5AO/+///xAFAJAIAAANAF/6/7/vAEAFAE/5/5/x/zAIAAAD/9/6/2/4AD
  'the table''s column-6: four-of-hearts': AQAJAH/5AK/8/w/1AGAA/zAJAGACAA/7AK/3AR/2AQ/9AM/3ALAI//AFAI/9/8AS
  'the table''s column-6: four-of-spades': /y/8/+/5AL/7AF/yAFAI///4APAC/1/y/3/9/9/4/5/y/4AJAF/5AF/sAK/0/2/6
  'the table''s column-6: jack-of-clubs': /7AB/7AKAK/4/9//AMAI/9ABAH/2AM/9AH/5/5AOAF/2AE/7AL/zAH/9/2/9AOAB
  'the table''s column-6: jack-of-diamonds': /x/1AGAF/6/3/xALAB///4/4ADAEAJ/6/+/x/6AD/iAD///zAC/3/1/j/m/y/4/3
  'the table''s column-6: jack-of-hearts': /+/5/z/+/6AKAFAD/wADACAKAD/t/0AJ///5AJ/yAMAJAH///2/0/wAQAGAFAHAV
  'the table''s column-6: jack-of-spades': /9ABAIAM/3ADAC/7//AGAJAAAM/6ACAI/1ARAAAI///7AD/0/1AHAKAMARAN/8//
  'the table''s column-6: king-of-clubs': AL/+/7AM/z/1AAABAL/gAI/1/zAE/fAB/z/lAM/6/+AC/6/+ADAA/9/7/s/9///3
  'the table''s column-6: king-of-diamonds': AcAA/0/7AD/r/1/9/w/6///z/5/1/5/2/7/vAE/yAI/8AD/vAAAD/5Ah/1AEAIAO
  'the table''s column-6: king-of-hearts': AiAGAK/6/5/vAG/y/y/r/2///9AC/s/9/wAI/x/2ARADAA/3ABAGAAAc/vAE/+AU
  'the table''s column-6: king-of-spades': Aj/8/+/0ANAH/8/7/y/1/5AG/1//AA/+/w/0AAAMAIAA/vAB/1AAADAY/5AEAAAP
  'the table''s column-6: nine-of-clubs': AHAGACAGAIAM/8/3AE//AUAI/9/7AG/6/1/5/6AIAKAIADAE/zAI/+ANAGAN//AJ
  'the table''s column-6: nine-of-diamonds': AN/9ADADAMAIAA/7/8/uADAA/8ASANAJ//AFAO/6AMAC/6/3ADAC//AYAEAV/3Ab
  'the table''s column-6: nine-of-hearts': /xAH/4AIAH/3/3ACAJAT/6/9AQ/1AIAKABAO/z/8/n/4AJ/x/v/wAA/xAD//AF/p
  'the table''s column-6: nine-of-spades': AX/7/7AJ/2ALAJ/y/8ACABABACAL/5AK/9ARAL/5AZABAN/6/1/2/6AWAAAZ/3AP
  'the table''s column-6: queen-of-clubs': AEADAI/1ADAL/7/zALACAJAEAB/+AS/8/3/4ALALAJ/+/8AAAL/9AN/+AJAFAC/y
  'the table''s column-6: queen-of-diamonds': AM/y/1/9AEAQ/xAI///8AGAHAKAMAWAEAKAR/2/8AU/5AG/x/8ABAKACAGAAABAJ
  'the table''s column-6: queen-of-hearts': /iAM/9/6AJAD/wAEAJAUANAMAT/zAcAHADAWANAH//AHAF/xABAIAB/xAaAH/3/h
  'the table''s column-6: queen-of-spades': /4AJ/7/2/4AI/3/9AKAKAF/9AG/6AFAB/3AJAI/5AG/2ALAAAKAE//AIAGAAAEAI
  'the table''s column-6: rank >= 1': Am/6AB//AA/y/9/6/8AKAS//AL/+AM/5/5/7AC/7AX/6AC/7/4/9ACAxAAAIABAo
  'the table''s column-6: rank >= 10': AM/4AD/3AD/0/0/9/7/+AG/3/9/3/9/6/6/1AEAB///8AD/5/2ACAEAS/5AB//AF
  'the table''s column-6: rank >= 11': AS/9AJ/8///2/8//AC/4AJ/5AB/8AG/3/9/4/5AEAM/2AA///3/6AAAk/xAEAAAK
  'the table''s column-6: rank >= 12': Ag//AF/3AC/xAD/1//AFACAC/8AI/y/////8/9/+AP/4AA/5AF/z/3Aq/4AK/5AY
  'the table''s column-6: rank >= 13': A4/3/1/2/z/e/3/+/7/p/1AC/pAH/fAC/7/t/3/7Ac//AA/6AB/8/3BA/wAI/0A8
  'the table''s column-6: rank >= 2': AK/7///5ACAC/5/9/8AOAN/6AQ/6AM/7/6AAAC/7AF/3///6/+/6//AJABAGAB//
  'the table''s column-6: rank >= 3': AM/7AC/8///9///8//AIAL/8AO//AO/9/6//AE/8AN/3/8/6/5/8AAATAFAJ/+AI
  'the table''s column-6: rank >= 4': AI/+AD/8AC/5/9/6ACAOAH//AS/5AK/7/3AEAE/5AJ/7///7AA/+//AGAGAJ//AE
  'the table''s column-6: rank >= 5': AK/7AE/+AA/8/8/7/8AFAE/6AP/9AH/7/6AI/9/6AH/7/+/5/9/9/8AOADAIAEAD
  'the table''s column-6: rank >= 6': AT/+/+/7AD/1/7/3//AFAC//AK/3AC/3///6/+/5AG/7AC/9/4AA//Ae/5AB/7AW
  'the table''s column-6: rank >= 7': AaAB/9/7/7/6/1/5ABAIAE/7AP//AL/4/9/+AB/5AH/3///5/6/8/9Ad/8AD//AS
  'the table''s column-6: rank >= 8': AU/3AE/5AD/8/+/3AAADAKABAC//AC/3/3/7AD/7ANABAC/9/7/9ACAb/7ABACAV
  'the table''s column-6: rank >= 9': AO/6/9/7/8/8/3/+/9/5AEAAAFAB/5AB/6/0AA/8AE/6AB/9/7/3/6AL/w/6/9AC
  'the table''s column-6: seven-of-clubs': AC/y/4/3AAAEAF/2AN///vAEAU/wAYAH/4AGAL/6ARAA/6/5AJAK//AO/+ATACAB
  'the table''s column-6: seven-of-diamonds': AC/9AJAB/0AR/7ABANAJ/+AEACAGAF//ADAFAN/0ASAH/yAJAGAHACANASAK/7AL
  'the table''s column-6: seven-of-hearts': AC/4/uAA/zAE/+AHAEANAKAIAE/7ARAM/6AI/2AOAA/zALAGABABAF/8AQAD/2AB
  'the table''s column-6: seven-of-spades': Ac/1ARAD/9AIAGAIADACAG/3AX/2AO///9AO/1ANAS/9/y/x/w///8AiAKAbAMAe
  'the table''s column-6: six-of-clubs': AV/2//AM/3/6AI/0ABAG/6AKAIAE/6AI/1/8/1/+Aa/2ANAEAJACADAXAAAQALAK
  'the table''s column-6: six-of-diamonds': AK/y/3/xAH/9AAAJANAE/6/x/6/2/2/x/2AF/2AMAFAE/7AF/9AKALAU/5/0AEAO
  'the table''s column-6: six-of-hearts': /sAE/9AC/9/0/4/wAB/9AA/9/7//AG/7AC/5AFAN/vAHAAAK/4/1/8/z/4/yAH/s
  'the table''s column-6: six-of-spades': ADAF/8/7AM/2/6/7AGAIAC/2AKANAG/1/6///9/3ACAIAOAC/0/3AEAV/5AA//AQ
  'the table''s column-6: suit 1': AX/8/4/4/+/4/z/+/7ACAP/3//AGAKAC/8AIAG/9AP/5/+ABAE/5/9AZ/9AJAHAS
  'the table''s column-6: suit 2': AN/8/8AFADAEADABADAAAGAF/+/8ANADACAB/4ACAO/2/9AB/8/1/7AXACAK/9AW
  'the table''s column-6: suit 3': AKAC/////8/5/1/0AAAPAJ//AV/9AT/3/+ADAHACAR//AI/8/+/1AEAbACAI/4AW
  'the table''s column-6: suit 4': AVACAE/5/9/9AC/9/+/+AM/1AIADAG/1/yAEAIAAAQ/+/3AD/1/5ABAb/8AA/7Ad
  'the table''s column-6: ten-of-clubs': AGAH/8/z/0AG/yALAK/2AHABADAJ/+/3AD/+AEAO/0ADAJAJ/z/9AB/9AE/9AF/4
  'the table''s column-6: ten-of-diamonds': AC/4/xAK/6AMAK/t/y///w/8AA/5AK/7AAAJ/x/9AG/9/4/8/2/w/3AC//AHAGAB
  'the table''s column-6: ten-of-hearts': AP/+///9/+AKAE/3/8/1/0/8/y/yAA/2/+ADABAKAI/yAFAIAE/9AGAE/v/uAD/8
  'the table''s column-6: ten-of-spades': AW//AH/9ANAH/0/1ACAEAE/0AB/1AF/+AIAH/8ABAC/6/4/7/zAAAEAK/4AOAJAM
  'the table''s column-6: three-of-clubs': AS/0/7/4AK/0/8/5AFAIAB/t//AAAF/5AK/3AA/6AE/8AGAB/0AE/uAM/7AO/8AK
  'the table''s column-6: three-of-diamonds': AO/4AB/y/+ABAC/4//AC/9AA/3ACABAJAD/4AJAH/+/6ABAD/y/2/7AF/uAJABAG
  'the table''s column-6: three-of-hearts': AP/7ALAD/8ALAK/5AIAIAOAOAS/7Ab/4ABAEAJ/9AX/7AA/9AF/wAXAgABAQ/9Aq
  'the table''s column-6: three-of-spades': AJ/2ADAH//AK//ADAIAEAL/6/+//AK//AJAA/wADANAB/+/3AL/8/7/8AIAG/7/4
  'the table''s column-6: two-of-clubs': /rAAAFALAJAEACAC/7Al/7AAAb/yAS/5/0AO/8AEABABAEACAG/0AKAAAgAUAD/w
  'the table''s column-6: two-of-diamonds': AC/8/9AG/5AM/6AFATAQAR/4ARANAiAC/xAa/+AMAG/zASALAI/0AZAOAjAZAKAM
  'the table''s column-6: two-of-hearts': APAH/7AD/6/2/5ALAQ/5AP/8/5AOAI/+//AFAJ/3AMAB/4AM/2AD/1AR/1AH/yAb
  'the table''s column-6: two-of-spades': AIAC/6AJAIAXAAAD/+AGAPAAAIASAZ/yAKAD/1/1AKAIAJ/7/yALAFAaAOAZ/5AK
  'the table''s column-7: ace-of-clubs': APAC/1/5AB/2AJAH/4AFAG/zAF/vABAL/x/o/6/0ACAD/6AC/zAJAAAD/y/3AFAR
  'the table''s column-7: ace-of-diamonds': Ag/4/5/1AKAG/uAJAM/yAAAJAFAJAR/2///0/3/1AQ//AH/1ABACAHAf/4AO/6Ao
  'the table''s column-7: ace-of-hearts': As/7/2/7/y/+AD/yAH/x/z/0/2/8AFAK//AA/9ACAhACAB/9/5ADAMA//4AG/zAq
  'the table''s column-7: ace-of-spades': An/3/6/////z/4/6/x/qAGAD/uAJ/v/9AC/t/4/yAHAG/0AK/4AIAMAa/x/2/2AS
  'the table''s column-7: eight-of-clubs': /wAK/4/9ALAFAAAEAIAD/8/7AOABAHAGAEAG//AAAH/+/3AF/4AG//AH///4AF/5
  'the table''s column-7: eight-of-diamonds': //ABAI/y/9AR/w/0APAPAWALAVASAcAI/9ATAI/2AS/7AAAC/6/6///6AJ/+AF/9
  'the table''s column-7: eight-of-hearts': /+/yAHAH/0/z///8AFAA/1/9/4AM/+AE/2AGAOAKAK/y/0AG/2AAAKAU/8/9AAAM
  'the table''s column-7: eight-of-spades': AJANAGANACAHAJ/+/+/+AE/yAQAGAUAB/y/+/+/2/8/+/7/5AE/9AJ/7AGAJ/8AE
  'the table''s column-7: five-of-clubs': /5/x/4/9///5/v///4AN/4/4AB/5/7/4/zARAJAGAXAEAQ/5AL/+ACAJAJAF/6AG
  'the table''s column-7: five-of-diamonds': AEAAAQ/4/7AJ/4/3AKAJ/+ANAM/yAA/1/wAFAJACAM/7AAAEAJAHAIAEAIASAE/8
  'the table''s column-7: five-of-hearts': AA/+ANAEAN/5AA/1/3/xAMAEAEAMAJ///3AG/8/4AQAI/0/4AJAFAOARAKAG/3AR
  'the table''s column-7: five-of-spades': AHAGAE/7/3AA/3/9AJAQAL/2AOAPAQ///7AJADADAP//AL/w/9/+/+AKAPAFADAP
  'the table''s column-7: four-of-clubs': AU/zAFAM/3AB/yAKAAAD/4/2AWAIAZALAC///y/7AI/7/4AGAL/5AEAOAUAY/2Ab
  'the table''s column-7: four-of-diamonds': /0/0/1AE/z/zAF/yANAYAI/xAI/5AV/1/5///8AMAE/2AK/+/z/0/3/y//AH/5/2
  'the table''s column-7: four-of-hearts': /+AMABAGAO/zAJADAP/2AK/6/0AIAI///z/5AHAB///3/+/xABAGAMACAAAF/1AK
  'the table''s column-7: four-of-spades': /x/0/5/yAHAR/9////AOAN/2AFANAPAH/7ATABAB/5/0/4/7AAAF///yADAPAK/+
  'the table''s column-7: jack-of-clubs': /+/3/2/y/yAP//AIACAAAL/1ASAF/+///z/6AOAJAM/5/zALAH/w/2//AJ/4/0AN
  'the table''s column-7: jack-of-diamonds': /xAH/0/5AI/t/5AJ/8AQAQ/xAOAF/9AJAE/2/+/9/xAI/1/zABAJAD/r/7/0/+/4
  'the table''s column-7: jack-of-hearts': AFAKAKACAEAKAG/wACAQAP//AJAMAA/5ALAI/+AIAF/0AJAAABAHATAFAEAEABAG
  'the table''s column-7: jack-of-spades': ///4/2AJ/7AE//AEAJ/9AK/xAEAGAA/x/w/9/y/5///7/7AIAN/6AIACAB/+/5AM
  'the table''s column-7: king-of-clubs': AIAFAE/4/8/+/y/uAA/+/6/7/7/5AEAD/+AA/7/yAKAB/8/+AEAK/9AT/+AM/7AH
  'the table''s column-7: king-of-diamonds': AWAIAI/9AE/zAI/3/7/o/4AE/x/2/uALAK/n/4/7/9/xAFAHAD/z/2AY/lAEACAS
  'the table''s column-7: king-of-hearts': AO/4AF/2AOAE/+/6/1/0/7AJ/v/+/1/4/3AI/1/7AP/z/yAE/2/7ADAi/4AU/4AQ
  'the table''s column-7: king-of-spades': AX/7///1/9/+/9/0AK/1///+AAAJ/6AI/1/5AB/+Aa/y/2/6ABAEAFAf/3AW/yAn
  'the table''s column-7: nine-of-clubs': AA/7AJ/+AE/5/uAF/y/+AB/5AI/5AJ/0/6ABAM/1AG/5/v/7AJADABAQAFARAGAR
  'the table''s column-7: nine-of-diamonds': AUAMAAAFAAAMAD/6/xAJAA/6///4AE/+/8AA/3AOARAKAMAL/8/3/5AX/5AUAAAK
  'the table''s column-7: nine-of-hearts': ACAFAN/3/1AJAF/z/3AMAXAFATANAOAJ///+/+/zAI/+/5//AD/wARAAATABAM/w
  'the table''s column-7: nine-of-spades': AFAA/8/2/y/2/wAF/vAGADAA/8/z/xAN/y/6/0AH/0/3/+AB/5/2AEAH/+ACAI/5
  'the table''s column-7: queen-of-clubs': /v///4/6ANANACAD/5AK///zAE/7AB/x/6AO/7/y///6AF/6/1AK/4/4AL/8/8/x
  'the table''s column-7: queen-of-diamonds': /r/5AOAMAC/3/5AF/xAC/5AGAH/wAD/6AK/7/zAB/3/6ABAKAJ/w/1/8AKAI/8AD
  'the table''s column-7: queen-of-hearts': //AIAJAM/+ANAKAG/4ADAI/4/4AD/6/x/4AN/4/+/vAEANAHAA/w/6/4AS/w/0/4
  'the table''s column-7: queen-of-spades': AE/5/6AIABAIAB/z/z/y/1/x/v///q/9/5/7/0AJ/7/+/3AH//AL/1/x/////8/+
  'the table''s column-7: rank >= 1': Aj/4AD/8/+/x/9/5/9ABAL/8AG/8AP/7/6AC/+/6AO/7///6/8/5ABAs/+AIACAl
  'the table''s column-7: rank >= 10': AR/7/3AD/9/0/1/6///8/9/2///7/7AB/7/+/+/4AN/2AB/5/0///7AT/3AH/8AG
  'the table''s column-7: rank >= 11': ANAEAD/8/+/4/1ACAHACABAD/8/8/8/5AA/3/2ADAD/4/+AA/5/5/+AW/1ADADAM
  'the table''s column-7: rank >= 12': AgAG/1ADAD/3AEADAD/4/w/2/v/+/0/y/6/6/8/6AI/7AE/8/3AB//Al/4/9/5AP
  'the table''s column-7: rank >= 13': BQ/9AEAJAE/eABAA/8/h/uAG/4AF/xAFAG/p/0AEAgAB/1//AEAC/6Bc/kAL/5A6
  'the table''s column-7: rank >= 2': /7/9/8/+/+///7/9ABANAN/9AV/7AR/9/8ALAB/+AF/5AC/7/9/+AB/8AMAKAD/+
  'the table''s column-7: rank >= 3': AJ/7AA/8/+/3/5/7ADAGAF//AL/8AK/4/+ABAB/9AF/7AC/9/6/4/+ANAEAHAEAP
  'the table''s column-7: rank >= 4': AJ/5AD//AA/8/9//ADAKAE/9AK/+AG/4/+/+AEABAG/4/+/9/4/7AAALAHAF/8AQ
  'the table''s column-7: rank >= 5': AP/8/+/+AE/+/3/4AAAIACACAG/8AG/5/7AF/+/+AE/9/+/9/8/7ACASAAAF//AH
  'the table''s column-7: rank >= 6': AT/8AB/9///3/5/6ADAIAJ/5AG/8AJ/8/2//AD//AH/7/6/3/8/6ACAPAAAD/8AO
  'the table''s column-7: rank >= 7': AU/2AA/4AC/v///3/8/+AA/9AF/+AF/8AAAB/7ABAG/+/8/2/3/4ACAZ/8AA/7AN
  'the table''s column-7: rank >= 8': AVAAAAABAA/w/7/9/4ADAE/7AJ/7AJ/7/7/9AB/9AO/9/9/1/7/6/4AcAAAB/6AT
  'the table''s column-7: rank >= 9': AUAB/8/6AE/t/0/4/5///9/2AB/6/9/+/6/y/6ADAK/4/3AA/2/1/+AT/2/7AGAO
  'the table''s column-7: seven-of-clubs': AP//AM/5AHAE//ANAQ/3AF/0/+AA/+/2AGABABADADAI/4/z/3/6/6AGAOAQ/0AL
  'the table''s column-7: seven-of-diamonds': AD/5/zABAM/1/5AD/7/8AJ/1AD/wAE/5ALADAGAD/8/8ABAKAF/3AEAQ///4/+AG
  'the table''s column-7: seven-of-hearts': AFAIAI/4AJ/4AIAM/6AOAI/xAIACAGALAHAD/8///5ACAOAK/4/1AO/9AK/6ALAC
  'the table''s column-7: seven-of-spades': AA/9/1/7AAAN/9//AHASAD//ADAKAT/x//ALABAC//AMAF/7/zAGAJAQASALAEAK
  'the table''s column-7: six-of-clubs': ARAH//AMADAE/vAGAP/+AC/zAQ/9AZAL/2//ANALAP/4/5AC/7AAAHATAJAAAJAO
  'the table''s column-7: six-of-diamonds': AKAIAIAA/4AF/9ABALAB/8/y/7/+AFAJ/1AMAMAK/8///x/+AJ/yAB/+ADAF/3/8
  'the table''s column-7: six-of-hearts': AWAI//AN/0/8/x/6ADAC/6ACAFAMAFAF/7AHAMAKACAA/5/2/y/zAQALAOARAJAF
  'the table''s column-7: six-of-spades': /2ACAM/6AF/5/vACALAH///xAH/1/9/3AMADAK/0/7ABAB/4AF/wAH/8AL/y/6/w
  'the table''s column-7: suit 1': AS/7AFAD/////+AAADAAAI/1AO/+ARAE/8/9AF/+AL/3AH/4AC/zAFAWAEADAFAK
  'the table''s column-7: suit 2': Ab/3/4AC///u/+/zAFAEAFABAI//AN/0ADAFACAGAV/8///3/3/4/7Ak//AF/+AU
  'the table''s column-7: suit 3': AA/3AC/+ACALACADAGAFAFAEAGABAH/6ACAGAF/+AI/0/6/1AE/+AKAQAGAJAEAN
  'the table''s column-7: suit 4': Ah/3AF/6AA/5/7/9//AFAEAAAJAH//ABADABAH/4AQ/3/4/7AD/5AAAY/8ALAEAb
  'the table''s column-7: ten-of-clubs': AFADAD/1AGAI/9/7/6AIAE/7/8AEAE/1/0ABAA/5AC/5/8/7/4/x/vANAOAQANAT
  'the table''s column-7: ten-of-diamonds': AH/3AM/3/7/3/8AJAJ/6AI/w/5/5/+AF/z/8AMAAALAKAN/3AK/2/0ALABAIALAT
  'the table''s column-7: ten-of-hearts': /0/yAH/7///8/0/5/4/7/7/7/0/1AGACAAABAG/2/0AL/4AF/xAD/7/oAJ/wAM/y
  'the table''s column-7: ten-of-spades': AK/2/2AL/9/z/9AIAI/4AE/2AC/1ATAHAKAFAJ//AG/6AL/2AEAK///5/v/y/yAA
  'the table''s column-7: three-of-clubs': ARAI/3//AI//AH/x/6AAAWAFAV/5AI/7ACAKAH/9AW/w/0/v/y/8//AYAGANAFAU
  'the table''s column-7: three-of-diamonds': AWAB/zAEAJAIAD/y/+AJABAKAF/7AQ/6/4AI/6/+AC/z/4AD/z/+AIAKAIAM//AF
  'the table''s column-7: three-of-hearts': /3AJAOALAA///+/x/2AHABANAOACABALAHAE/1/3/3AG/5AFAAAG/y/5/9AI/8AH
  'the table''s column-7: three-of-spades': AV/7AKAMAM/4/+AFAD/8ASAMAH/4AA/2/+AMAF/5AJ/1AK/xAD/6AMAcAIAGABAW
  'the table''s column-7: two-of-clubs': //AB/8AKAMALAG/5//AGAJ/6AM/6ABAE/9AL/y/6/9AIAK/4/xAHADACACAO/7/+
  'the table''s column-7: two-of-diamonds': /h/7AC/5AK/+/vAA/zATAFAFAEACAJAAAKAI/7AL/1AGAP/2AFACAL/hAD/zAN/x
  'the table''s column-7: two-of-hearts': /t/0/zAF/5AN/5/0AGAeAL//ASAJAT/6AAAHAEAEAL/zAN/+AD//AF/2AdANAHAB
  'the table''s column-7: two-of-spades': /+AB/3AN/8/7/6AMAOAhAEAEAPAHAf/2/7AO/3/8AE/0/z/0/zAHAQ/yAbAB/0AC
  'the table''s discard: ace-of-clubs': /N///0AH/9AW/2/8/x/+/c/4/3AB/RADAEAM/z/6/f/7/t/8AGABAA/HAJ/vAJ/N
  'the table''s discard: ace-of-diamonds': /H/6/4AD/wATAFAB/0AJ/d/s/6/5/N/z/1AUAAAH/k/2/tABABAE/2+4AS/v/5/M
  'the table''s discard: ace-of-hearts': /P/8/9ACADAeAG/3/8AK/iAB/4/w/J/9/6AP/3/5/X/0/xAE/y///3/QAM/5/3/M
  'the table''s discard: ace-of-spades': /HAJ/z/3ABAR/9/5/0AN/s/4/z/+/M/6/2AT/sAH/jAH/9/7/3//AC/LAZ/6/6/U
  'the table''s discard: eight-of-clubs': /o/1/tAEACAQAA/7/4AP////AI/xAEABAAAO/u/////4/9/3/+AG/y/rAK/5/9/l
  'the table''s discard: eight-of-diamonds': ANAH/w/1/8/3/y/5/7AP/w/9AG/8AEACAAAOAAAEAP/0/9AF/6/6/wASADAS/3AL
  'the table''s discard: eight-of-hearts': /z///sAB//AN/6/0/0AN/9/s/z/3/+/6AEAM/3ADABAFAB/y/6/z/5/5AMAFAI/3
  'the table''s discard: eight-of-spades': AHAH/5/5AD/7/8/7/5AA/4/0/9/y/9AE/+AL/9AFAFAB/+/y/yAB//ARAFAE/1AQ
  'the table''s discard: five-of-clubs': /+/+/4AIABAPAG/w/+AF/6/3/+/u/w/1/9/+/yAB/xAB/9/4/4/8/z/8AAAD/1/w
  'the table''s discard: five-of-diamonds': ARAB/y/2/y/y/8/3/z/0///r/7/4/p/y/2/4/uAIAD/3/+/0/z/3/2AZ/3AE/5AU
  'the table''s discard: five-of-hearts': /vAB/w///v/6AE/7/9AD/4/9/3/0/u/4AGAA/6AE/q/4/v/0/yAF///o/2/uAC/4
  'the table''s discard: five-of-spades': /w/9ABAF/u/+/y/6/2/x/4/x/6/7/h/9/6AB/t/8/5/3/tAA/5/7/w/y/+/x/3/z
  'the table''s discard: four-of-clubs': AHAD/3/2AC///3/z/y/3/3/w/4/3//AH/2/7/5/5AC/2/2/zAG/9/4AQ/9/8AC/6
  'the table''s discard: four-of-diamonds': AK/9///2AB/3/6/y/3/6/2/3AF/v/4/8/5/0AB/1AP/1/7/7/x/4AAAS/7AJADAE
  'the table''s discard: four-of-hearts': ///7/s/8/w/+AD/0//AK/s/6/x/+/oAF/8///wAA/2AE/z/+/4/zAC/9AJ/5/2/7
  'the table''s discard: four-of-spades': AfAD/4/4AA/l/1/1/2/c/5/0/iAC/1AH/+/m/xAEAJ///z/4/4/7/8Ai/bAEAEAZ
  'the table''s discard: jack-of-clubs': AAAAAAAG/yAA/z/0AD/9/1/z/2/x/z/1/0AI/z/+AA/3/uADAC/3///+/+AJAFAR
  'the table''s discard: jack-of-diamonds': APAD/vAI/0/+/5/zAB/u/x///t/8/sAD/0/3/6ADAO/2/4/3/4/1/wAX/2AA/+AN
  'the table''s discard: jack-of-hearts': /3/+/xAA/+AH/x/w/xAB/+/s/+/6///6/zAI/zAI/6AA/7/8/4/6/1ABAKAG/+/0
  'the table''s discard: jack-of-spades': AO/0/2AI/0AC/y/0//AB/5/u/0/9ADAD/2AG/4ADAH/7AAAE/z/+/0AP/8AB/1AZ
  'the table''s discard: king-of-clubs': /c/1/vAI/zATAE/5/+AIAJ/3ACAEAHAH/zAU/4/9/sADAD/9/7/+/8/HAbAFAA/W
  'the table''s discard: king-of-diamonds': /sAB/7AC/yAYAF/3/+AL////AHADADAB/5Ae/zAH/+AD/v/6AFAG/7/0AdAM/9/w
  'the table''s discard: king-of-hearts': /kAI/7/6ADAM///w/zAb/1/3AU/zAK/+/3AX/7/2AF/////9/9/8/y/hAZALAD/x
  'the table''s discard: king-of-spades': /MAB/t/5/+AM/6AD//AW/+/rAYADAN/0AIAQ/vAB/nAF/uAB/5/x///FAa/3/9/T
  'the table''s discard: nine-of-clubs': AT/+/w/+/x/z/x//AD/8/1/4/4/8/y/+/2/6/wAIAM/7AB/2/3/8/8Ae/+AGABAY
  'the table''s discard: nine-of-diamonds': AK/4/2/3/6AE/0/u/3/z///t/p/v/7/8/2/3/7/8AQ/7/vAG//AB/1AE/2AGAJAB
  'the table''s discard: nine-of-hearts': AO/7/zAJAC/+/7/7/7AEAC/2AC/1AIAE/z/6/5/4AA/4/zAF/4/z/yAHAAAD/1AH
  'the table''s discard: nine-of-spades': AOAH/xAAABAA/4/0/8AE/6/xAC/8AEAIABAE/6/3AO///+/3/9/5/wAdADANAHAU
  'the table''s discard: queen-of-clubs': AX/1/x/4/0/k/8/u/y/jAA/y/oAE/y/8/4/j/8/8ALAG/z//AC/1/6Ao/t/6ACAh
  'the table''s discard: queen-of-diamonds': AxAG/6AJ/2/9AE/+AD/v/zAB/3/1/0AHAC/u/u/+AXAD/8/6ADAA/xAo/sAKAHAk
  'the table''s discard: queen-of-hearts': Am/9/x/1AC/h/z/4AB/s/yAA/1/y/4AEAG/m/vADAU/6/2/4/4AC/xAo/rAL/+Ag
  'the table''s discard: queen-of-spades': AvAC/xAB/v/S///6/6/g/2/+/2/0/0AF/0/l/+/1Ad///tAGAA/9/1Au/WAEABAr
  'the table''s discard: rank >= 1': /6/7/2/8/1AH/6/3/6/4/J/1/x/0/r/7/7/6/2/8/8/6/3/6/8/7/z/7/6/9/2/6
  'the table''s discard: rank >= 10': AI/8/0/8/0AA/5/2/4/7/5/2/4/2AB/9/9AB/2/7AK/6/5/5/7/9/4AKABAC/4AJ
  'the table''s discard: rank >= 11': AF/+/4/7/0/6/7/0/6/7/1/0///4AA/7/7/+/1/9AJ/5/6/8/5/8/3AHADAE/5AM
  'the table''s discard: rank >= 12': /9/9/0/8/1/8/7/4/7/y/y/z///3/////+/6/0/+AC/+/3/5/8/6/5AAAAAD/+AF
  'the table''s discard: rank >= 13': +5/9/3/4/zAr/9/1/6AT/1/wAd/zAL/8/2Ah/1/9/b/1/y/3/5/7/0+uAr/6AC/C
  'the table''s discard: rank >= 2': AG/8/2/7/2/8/6/2/3/2/R/2/x/z/s/7/8/4/1/8AD/7/3/7/7/7/1AI/3///3AF
  'the table''s discard: rank >= 3': AC/7/2/8/2AC/6/3/4/6/l/2/2/0/1/7/7/+/2/7AE/8/3/6/7/6/2AG/+AF/3AF
  'the table''s discard: rank >= 4': AF/7/2/8/1AC/6/3/4/6/x/2/6/0/5/7/7/9/1/8AH/7/4/6/7/7/4AHABAD/2AF
  'the table''s discard: rank >= 5': AF/8/1/7/3AE/7/2/5/+/8/2/7/1/5/7/7AD/2/6AF/6/3/7/7/6/3AHACAE/3AE
  'the table''s discard: rank >= 6': AF/8/1/8/2AF/6/3/4///+/2/7/0/7/7/7AC/2/8AI/6/3/6/7/7/3AIAEAG/4AI
  'the table''s discard: rank >= 7': AG/7/2/9/2AB/6/2/4AA/7/2/8/1///7/6AC/2/7AK/8/4/6/6/8/1AIAAAI/2AJ
  'the table''s discard: rank >= 8': AF/8/1/7/2AC/6/1/4/9/6/1/7/0///7/6AB/2/7AI/7/3/6/8/8/2AJACAG/4AH
  'the table''s discard: rank >= 9': AJ/8/2/9/1/+/6/3/3/4/9/0/7/2/9/7/7/8/2/8AL/7/4/5/7/6/2AJACAG/4AN
  'the table''s discard: seven-of-clubs': AKAF/yAHABAJ/3AB/z//AG/x/+/vAC/7AHAF/z/1AI///0/7AB/3/5AXAFAUADAK
  'the table''s discard: seven-of-diamonds': ACAF/uAD/xAB/y/8ACAN/7/1AE/+/y///zAK/+/1AC/zAB/y/3/1/yACAHAM/5//
  'the table''s discard: seven-of-hearts': ASAI/yAA/u/5/6/7/+/6/4/v/+/6/7/8AF/0/v/1AR/z/8AC/1//AAAM/tAAAFAN
  'the table''s discard: seven-of-spades': /1/+/z/6/1AF/5/7ACAGAC/z/6/xAE/+/+///9/6/v/6/2/9AG/z///2/+//AI/p
  'the table''s discard: six-of-clubs': /2/4/x/3/v/7AB/7/v/+/7AA//ADAAAB/1/4///2/7AD/1/5/zAE/+/9AC/3AA/2
  'the table''s discard: six-of-diamonds': /uAG/0/6/1AL/4AB/2/7AE/y/5/y/u/1/z/2/6/6//AG/x///z/z/9//AI/9/6/0
  'the table''s discard: six-of-hearts': AB/8/w/6/9/v/1/v/wAE/wAA/z/6/7/5/z/5/uAGAHAD/3/9AD/4/2AD/7/3/1/3
  'the table''s discard: six-of-spades': APAD/wAFAAAQ/+ABAEATAA/v/+/6/8/7/3AG/0AIAQ/0/vAFAA/z/xAQAEAM/0AG
  'the table''s discard: suit 1': /9/6/0/7/0AB/9/0/6/0/g/1/u/2/p/6/7/2/2/7/9/6/4/6/9/7/4/+/8/9/2/8
  'the table''s discard: suit 2': /2/9/2/7/4AE/5/4/7/0/a/0/0/4/p/8/6/7/0/9/7/7/5/7/6/5/1/4/+/+/5/6
  'the table''s discard: suit 3': /2/7/0/9/2AB/7/0/3/8/T/3/x/4/t/5/9/+/3/6/6/8/4/7/9/7/3/2/8/+/5/2
  'the table''s discard: suit 4': AF/8/0/8/1AA/9/5/4/4/g/3/2/1/t/7/5/6/2/8AF/8/4/6/6/6/3AE/6///2AA
  'the table''s discard: ten-of-clubs': AAAA/8/8/wAF/9/t/6/8/+/5/+/8/8/1/3/+/vACAB/5/5AB/8/2AF/6AH/2AAAA
  'the table''s discard: ten-of-diamonds': /5AB/1/3ADAD/2/6/1AA///w/4/5/6AHADAG/u///0/5/0/1/zAB/y/4AO/8AH/9
  'the table''s discard: ten-of-hearts': AZ/0/0AGAE/8/+/3/y/9/x/u/8/3///1/2ADAA/7ATAF/yAE/9/7/wAeABAQABAS
  'the table''s discard: ten-of-spades': Ai/3/+AGABAJAA/9AC//AA/5ADACABAG/2AA/s/3AeAD/0ABAF/1AEAgADAHAGAa
  'the table''s discard: three-of-clubs': AVAC/7/1/5/wAD/uAC/m/fAA/w/5/kAFAD/r/3/4AL/+/1///8/8/wAX/3/8/8AR
  'the table''s discard: three-of-diamonds': /8AE/wAB/+AD/7/v/9/j/k/s/a/8/gAH///p/0/0/xAC/uAC/+/9/u/0/s/5/4/1
  'the table''s discard: three-of-hearts': /4AC/v/8/3ADAD/8/9/3/h/4/o/v/a/9/y/x/u/7/u/0/zAB/9AA///u/u/zAF/x
  'the table''s discard: three-of-spades': /r/9/0AIACAA/3/0/1/v/o///t/6/bAD/3///y/3/kAB/yAG/1/z/w/xAC/0/8/k
  'the table''s discard: two-of-clubs': AQAC/t/6/2/iAA/4/1/C/k/r/l/w/LAF/6/O/v/6ADAA/w/4/8/0/3Ac/N/p/+AW
  'the table''s discard: two-of-diamonds': AIAC/4/8/v/t/1/8/9/U/f/7/n/9/X/+/5/Z/3AH/y/8/6AG/8/y/+AL/S/x/2AF
  'the table''s discard: two-of-hearts': AOAB//AB/t/t/0/3/w/T/l/2/d/u/XAG/2/c/v/2/3/6/0AG/0AC/vAL/U/u/4AM
  'the table''s discard: two-of-spades': AWAD/4/0AB/p/3/v/w/Z/f/1/k/9/TAC/1/i/xACAGAF/5ACAEAE/8At/U/rACAP
  'top of the table''s column-1: ace-of-clubs': AR/7AKALAMABAI/1/1/g/3AC/sAF/y/9/9/zAC/0APAIAI/3/6/3AFAO/a/4ACAG
  'top of the table''s column-1: ace-of-diamonds': AbAB/wAK/z//AK/w/0/v/8/0AFAH/4AI/y/uAD/+ASAG/rAF/8AL/0Ac/y//ALAL
  'top of the table''s column-1: ace-of-hearts': AGANAGAM/4/4/6/4/5/w///1/tAK/7AMAH/k/4AAAGAE/x/8AGAG/xAL/cAB/2AN
  'top of the table''s column-1: ace-of-spades': AUAKABAMAGAE/xADAA/2AH/y/s/v/y/2AF/9/v/7AL/3/2AG/4/vAKAN/2ADANAH
  'top of the table''s column-1: eight-of-hearts': /8/7AF/zAAAJ/y/2/+/z/7AK/6APAM/7ABAAABAE/3AGAAANAM/wAEAQAIAE///9
  'top of the table''s column-1: five-of-diamonds': AM/0AE/5AJAIAL/8/+/5APAL/7AK/7AJADAJ/2/4AA/3AE/2AE/3/+/8AHAI/4AF
  'top of the table''s column-1: jack-of-clubs': /4/x/2/z/0AG/wAF/6/5/7/4AAAE/x/7/z/z/3AG/2/1//AKAN/yAKAD/o/6/9/y
  'top of the table''s column-1: jack-of-hearts': AQAAAH/9///+/1AG/+/s/y/1AE/9/4AEAI/+AK/9AD/6AA/8AAAK/sADAFACAKAU
  'top of the table''s column-1: king-of-clubs': ACAL/9/6AM/z/w///v/rAE/0/2/3/5/xAE/5/4AAAA/6//AH///zALAP/kAAAEAC
  'top of the table''s column-1: king-of-diamonds': AKAE//AAAB/+/4/0AJ/g/1/v/bAD/s/7AJ/iAJAG/8/7/5ACAGAEAHAc/X/9AL//
  'top of the table''s column-1: king-of-hearts': AJ/+///9/w/2/4AJ/w/l/zAB/y/2/5/4/4/o/8/5/0AG/w/x///4/0/8/yADACAN
  'top of the table''s column-1: king-of-spades': ASAMAHAK/7/y/y/wAH/o/+/s/wALAM/+/y/zABANAE///xAI/1AG/vAV/y/v/yAM
  'top of the table''s column-1: rank >= 1': /9/8/9/6/8AUAC/5ABAfAG/8Aa/4AR/9/6AU/3/8AS/4///8/2/7ABADAcAa/8AA
  'top of the table''s column-1: rank >= 10': AAABAD/2AHAF/y/9ABAB/4AAAG/7/8AC/9AA/xAA/+/3/7/yAEAE/8/5AB/3/+/1
  'top of the table''s column-1: rank >= 11': /+///9/z/9/4AB/5/y/3/4/xAD/3/9/+AA/9/8AA/0AB/7/5/1/x/1/4/x/yAI/3
  'top of the table''s column-1: rank >= 12': /t/9/0/2/yAF/v/zAIAX/8/2AQ/0ATAIAAASAD//AI/3ADAC/9AH/+AGASAIAC//
  'top of the table''s column-1: rank >= 13': AX/+AAAH/v/lAF/+AD+2AI/v/PAC/2AHAH/H/uAD//AJ///8/1AH/yAe/C/j/5Ac
  'top of the table''s column-1: rank >= 2': /aAB/3///5Ai/4/z//A3AM/4Ap/9Ae/1/6A2/7ADAH/0//AC/z/7AA/cA1Ab/9/t
  'top of the table''s column-1: rank >= 3': /8/6ADAD/9AL/5/4/3///9/3AEAA/z/2/+/+/1AE/y/3/7/3/4/4/4/2//AB/+/2
  'top of the table''s column-1: rank >= 4': /h/8/9/4AFAU/z/5/4AJ/z/yAA///0/z/8AB/9/8/v/1/3//AC/5AA/sAM///5/t
  'top of the table''s column-1: rank >= 5': /y/4/+/9/7ANAA/4/2/7/y/4/+/z/u/3/7/4/1///4AB/5/z/+/4/1/1/8/9AD/1
  'top of the table''s column-1: rank >= 6': /wAB/3AC/1AE/4/y/+AJ/3AE/7/0/1/0/7AK/8/6ABAFAF/0AF/zAD/0AE//AD/y
  'top of the table''s column-1: rank >= 7': /yAEAG/5AEAM/5AC/7AK/4/1AHAE/2/1/1AB/8/3/y//AB/0/0///7//ACAHAH/w
  'top of the table''s column-1: rank >= 8': ///0ABAF//AI/7/+///6/2/+/6/z/5AGAE/5AG/3/7/0//AA/6/+/1/+/2AAAJ/r
  'top of the table''s column-1: rank >= 9': AB/3/7AD/5AA///6AHAK///2ABAAAF/2//AH/+/6AE/y/8AB/8/+/3AM/+/+///6
  'top of the table''s column-1: six-of-diamonds': AB/2AO/4/5/4AEAL/4/vAAAK/7/3/z/0/x///0/z/9/8ADAJANAD/zAHAA/1/1AG
  'top of the table''s column-1: suit 1': AC/9/2AI//AP/+AGAAAWAFAIALAFAP/3AHATAG/6/8/9/9/+AD/5/1/3APAV/4/2
  'top of the table''s column-1: suit 2': /+/0/6AG/0AHAGAE/7AXAF/yAcAJAZAJ/9AG/5AHAH/xAEAD/+AAABAPAVAJABAO
  'top of the table''s column-1: suit 3': AGAGACAL///+/x/0AJAe/5/6AW/yAF/3AFATAEAIAP/x/4///xAAALAKAYAPACAO
  'top of the table''s column-1: suit 4': AA/8AA/+/9AH/4/6AJAR///uAJ/7ABAE//AWAI/0ARACAB/2/x/9/6AJAVAX/9AB
  'top of the table''s column-1: ten-of-hearts': /+//AHALALAG///4/1/9AHAGAD/+AKAH/9AQAB/5AG/+AD/7ADAEAI/5ABAS/8/3
  'top of the table''s column-1: three-of-spades': AJ/5/1/4AO/+/7/1AH/t/2/4///0/nAL///1AF/0ADAJ/0AD/0/9AJAY/uACAAAC
  'top of the table''s column-1: two-of-clubs': /mAJAFALALAF//AHARA3AY/4ApAIAl/2/9AgAD/5AAACAQAF/8AA/5/0AfAU/y/4
  'top of the table''s column-2: ace-of-clubs': AH/0/+/y///4AM/x/0/k/1AC/nAC/k/1/x/g/+/4/1AJ/+/2/3/x/wAG/k/4AOAA
  'top of the table''s column-2: ace-of-diamonds': AR/2APAP/0/0/8AH/6/rAJ/3/sAO/m/x/2/0AAABAMAC/8///x/z/6AW/6/y/yAH
  'top of the table''s column-2: ace-of-hearts': ARAMAN/3/0/4AH/0AI/m/6/v/v/3/+AI/8/6////AFADAK/y/+//ALAd/iADAJAQ
  'top of the table''s column-2: ace-of-spades': Ac/3/1/3/4/z/5/8AC/h/9AB/8ABABAMAJ/+ALABAT/5ACAL/xALAHAV/2AI/7AU
  'top of the table''s column-2: five-of-hearts': AM/+/+/1AI/6ACAAAEADAOASASAD/8/xAG/7AHAI/3AHAGAM/x/9AHALAGAHAD/8
  'top of the table''s column-2: five-of-spades': ABAE/4AFAC/4AB/zAIAK/zAA/8/5/0/x/y/9AN/z/8/8/0/2AMAL/4/6AB/3AE/1
  'top of the table''s column-2: jack-of-hearts': AB/x/0AJAL/7/+AN/3/v/9/6/y/5/9/1/1/5/1/5ABAE/8/9AA/w/6/+/q/1AFAT
  'top of the table''s column-2: king-of-clubs': AWAJ//ACAI//AEAC/9/v/1/+/x/6/6AG/+/1AEAJACANAI/w/y/y/7AO/v/0/yAA
  'top of the table''s column-2: king-of-diamonds': AaAD/1AJAAAEAD/1/v/TAF/5/c/6/5/0/x/p/4///7/5/3AC/x/6/4AK/w/sALAU
  'top of the table''s column-2: king-of-hearts': AQAI/uAAAG/6ACAG/y/uAFAE/iAG/0AHAJ/sAE/2/8/7/0AAAD/1APAG/v/yALAN
  'top of the table''s column-2: king-of-spades': AVAKACANAD/4ACAI/v/d/wAJ/e/6/gADAE/xAD/1/3/4/wADAC/wACAP/b/zAJAG
  'top of the table''s column-2: nine-of-clubs': /0/yANAN/6/xAJ/2///7/3AF/1/8/7/8/9/1AKAC/7AI/3/6/+/9AEAI/v/+/5AA
  'top of the table''s column-2: nine-of-spades': ABAG/4/2/5AA/3AEAD/+/2AO/1AK/8/5/4AEAOAGAC/xAO/+/3AG/7/9/yABAK/9
  'top of the table''s column-2: rank >= 1': /u/3AB/6ABAV/9/2ACAu/7ACAV/1AP/8/0Af/+/7AB/+//AB/8/7///5AeAM/9/3
  'top of the table''s column-2: rank >= 10': /uAB/3/0/0AU/6/0ADAKAE/0ASABAAAGAG//AF/6/3/1/4/4/6ABAG/w//AC/8/0
  'top of the table''s column-2: rank >= 11': /1/5ABAA/2AK/2/zAI/9AH/7///v/9/2/8/4/+AE/7AH/6/7/4/w/1AF/0ABAJAF
  'top of the table''s column-2: rank >= 12': /3/+//AEAJ/9AFAA/yAh//AGAPAHARAE/4ADAD/2AP/8/8/0/7/7/4/9AVAC/zAG
  'top of the table''s column-2: rank >= 13': Aq/4//AK/7/g/7/+/x+s/x/1/VAD/h/////U/v/6AH/0/9ALAK/y/tA8+5/lACAq
  'top of the table''s column-2: rank >= 2': /M/6AE/6AFAjAA/8/9A4AG/+Ap/7ARACACA1/8/2AG/7AG/0/7/0/+/OA2AgAF/a
  'top of the table''s column-2: rank >= 3': /1ADAF/6AEAR/8/8AFAJAA/9AK/7/0/1/1AJ//AB/+/3ACAD/+///8/0AL/6/4/z
  'top of the table''s column-2: rank >= 4': /x/6///8AAACAD/+/+AO/4/3AC/1/6AB/6AIAAAAAA/4/3/+/1/9/5/wAA/7///p
  'top of the table''s column-2: rank >= 5': /7ACAAAG//ALAA/6/+AL/+AAAC/5AA/6ACAG/5/9/7/7/4/yAD/1/9/8/7/y/7/3
  'top of the table''s column-2: rank >= 6': /y/3AD/9/6AI/8/z/8AC/9/1AD/6/y/6ABAE/5AB/8/1/8/1///8/8/8/1/z/5/w
  'top of the table''s column-2: rank >= 7': /5/4/7/2/5AB///xAAAGAA/w/+/2AC/+/3/7/1AC/zAD/3/8/4AFAH/xAD/5AC/p
  'top of the table''s column-2: rank >= 8': /8AB/7AJ/9AI/9/0//AI/6/3AH/9ADADAAAL/1/6/8AF/7/9AE/8///vABABAK/9
  'top of the table''s column-2: rank >= 9': ABAEAA/8/5AGAA/6AE/0/4ABAC/2/2AC/yAD/y/9/u/3AE/z/6/2/1AF/8/2/8AD
  'top of the table''s column-2: seven-of-spades': /7AN/5/+/3/4AKAFAM/rADAJ/0/7AF/1AAAEAHAGAF///w/yANAL/zAD/2/8/1AA
  'top of the table''s column-2: six-of-diamonds': //AE/2AL/4AKACAMAIAB/4AA/7AOARAKAAANAA/3AEAM///w/+/yAP//AI/8AOAI
  'top of the table''s column-2: suit 1': AE/9/+/5AHAD/+AFAHAYAEACAK/+AOAHAIAZAK/7/9/0/2/z/zACAA/3AXAU/7AF
  'top of the table''s column-2: suit 2': AF/1AG/3/z/3AF/vABAhAJAFAI/+AOAG/7AGAFALAL/4/8/x/6/3ALAFATAD/0AP
  'top of the table''s column-2: suit 3': /yAD/2AC/9AW/1/5AAAdABABAXAHALAH/8Ak/7AAAJ/3/3AG/1/1/4AKAXAVAJAC
  'top of the table''s column-2: suit 4': /z/+/7/6/0AI/0ACADAQAB/wAT/5AX/z/zADAFADAGAIABAC/+/7//AAAWAN/8/5
  'top of the table''s column-2: three-of-spades': ABAGABAA/5AAAN/7AJ/4AU/2ACAF/9/0ANAEAIAOAO///5/0/+/8AGAD///5/7AS
  'top of the table''s column-2: two-of-clubs': /4/1AJ/5AFAD/2/0ANBB/+/6Aa/2AXAA/8AnAF/6AQAD/y/0AC/7/9/0A0AQ/6/y
  'top of the table''s column-2: two-of-diamonds': /9/1ACAEABAUAJAD/5ArAC/4AX/wAoAE/6An/1ALAMABAM/3AD/2/0/0A4AY/0/1
  'top of the table''s column-3: ace-of-clubs': AJALAJAHAA/2AF/xAL/g/4/3/v/5AIAL/4/y/7/zAPAB/wAJ/0ABAIAa/mAC/1AW
  'top of the table''s column-3: ace-of-diamonds': AJADAC/6AGAAALAFAB/v///y/kAM/1/5/5/l/9/3AG/2AD/2AF/+AHAU/a/w/1AJ
  'top of the table''s column-3: ace-of-hearts': AN/5/8/9/x/vAE///2/bAHAF/oAE/+/0/z/s/z/1AMAG/+/+AHAIAEAe/hAE/6AJ
  'top of the table''s column-3: ace-of-spades': AJAK/x/6AFAEAE/1/+/3AAAG/9/1AFAA/z/wAF/6AO/7AE/0/2/y/zAZ/y/7ACAB
  'top of the table''s column-3: eight-of-diamonds': ADAJ/1/+///2AGAD/yAJ/7AC/6/4/4/4/5/3/0AHAC/2AG/3/0AGATAGANAIAMAC
  'top of the table''s column-3: eight-of-hearts': AK/y/8/6ANAJ/y/6AL/0//AI/4AKAAACAE/z/2AAAL//AB/9AN/z/7///0/9AKAK
  'top of the table''s column-3: eight-of-spades': AK//ACAJ/6/0AK/2AJ/7///1AOAO/x/2/6AMAA/1/9AC/4/wAC/z/4/8AMANABAH
  'top of the table''s column-3: four-of-spades': AE/0AAAM/y/7/5AKAHAG/6/5/9/vAE/8AOAJ/8ACAD/7/1AG/6/3AH/6/6AGAK/8
  'top of the table''s column-3: jack-of-spades': /iAI/9AE/9/1/9AM/3//AJ/8AJAD/3/7/2/5AM/0/kAHAIAH/1AK/4/p/5/3AK/t
  'top of the table''s column-3: king-of-clubs': AUAJAG//AA/5/1AH/5/n/z/6/r/9/3/8AM/y///y/8/6/v/2AJACAFAB/w/vAGAN
  'top of the table''s column-3: king-of-diamonds': AH/x/4/+AB/9/6/v///N/3AJ/ZAA/xAJ/5/i///y/3AB/0/zACAF/tAF/l/qAIAL
  'top of the table''s column-3: king-of-hearts': AQAFAJAI/5/y/9/+AJ/W/5AD/w/0/l/8AL/r/8AMAL///+AC/zAM/2AR/dAB/5Aa
  'top of the table''s column-3: king-of-spades': AT/7/0AGAI/3AK/1AG/tAE/v/pAH/3/xAN/oAIAH/5/2///+/5AGACAI/w/+ALAL
  'top of the table''s column-3: nine-of-spades': AA/7AG/0///5/+/y/x/zAL/zAF/9/6AD/z/+AG/9AKACAD///7/7/yAKAB/8AEAC
  'top of the table''s column-3: rank >= 1': /6/7/8/9/3AZ/8/8ABAg///9Ac//ASAA/+AcAA/7AJ/6/3/5/1/7/7/4AfAP/7/+
  'top of the table''s column-3: rank >= 10': /v/9AD/2//AH/0/v/+AR/1/1AN/1ACAG/w/6/8/6/1/9AA/x///7///3/4/9AA//
  'top of the table''s column-3: rank >= 11': AEAIADAG/z/5/x/2AIAG/0/9/+AB/+AE/2/z/3/9/4AD/z/7AI/4/vAE/u/yAA/5
  'top of the table''s column-3: rank >= 12': /9/2AC/9/xAFAB/zAEApAOAHAWAIAlAF/6ANAEAEAB/5AH/2/4/0AGAAAVAS/5AK
  'top of the table''s column-3: rank >= 13': A7/0/6AHAD/iAJ/0/5+3/7/v/TAA/kAAAE/SAJ/5AC/////6/0AIAAAx+6/i/6Ae
  'top of the table''s column-3: rank >= 2': /P///8AA/8Au/6/7/6A3AB/1Al/9AaAC/5At/7/5AA/3/5/+///6AE/UA0AX/9/U
  'top of the table''s column-3: rank >= 3': /t/0AA/5/+AW/3/1ADAF/3/4AE/5/4/zABAI/6AA/+/7/5/7/+/9/4/kAH/6AG/l
  'top of the table''s column-3: rank >= 4': /3AD/2/+AFAE/y/+/5AP/s//AEAD/5/5/4AP/6AH/7/4AF/9/9/7/8/kAHAH/+/q
  'top of the table''s column-3: rank >= 5': AG/2AFABABAF/8//AA///1/7//AD/m/6/9AB/7AGAA/0AB/6/z/1ABAC/1/8AG/1
  'top of the table''s column-3: rank >= 6': AA/8/+AAABAPAA/2/7AF/3/5/9/6/8AB/3AF/+/5ACAE/4/z/3/0AH/6AKAD///w
  'top of the table''s column-3: rank >= 7': /7/4AF///0AB/y/x/6AG/7/6AD/8/1/1AF/8/8/4AHAC/+/1/+/3/8/5AG/7AI/5
  'top of the table''s column-3: rank >= 8': ARAFAG/5/+/9///z/6/2/yAEAF/9/4/+AA/2AEAE/7/3/3/4AC/6AEAS/yAG/2AM
  'top of the table''s column-3: rank >= 9': AFAIADAF/0/7/0AC/6ANAB/yAM/yAI/4AHAB/+/8/2AE/7AG/x/2/5AG/+/4/+/5
  'top of the table''s column-3: seven-of-diamonds': AD/+AC/8AE///+/9AEAZAA/2ABAPATAA/6AC/5/7AHANACAEAA/6/9AKAS/7AAAE
  'top of the table''s column-3: seven-of-spades': ACAGAD/xAGAH/7/+/3AVAH//AB/3AL/0AB/2AK///7ALAC/xAIAIAJ/w/5AAAM/x
  'top of the table''s column-3: six-of-hearts': ACAHAQ/9AN/3ACAI/+ADAKAPABAA/r/6AE//AN//AA/8AJ/1AF/3AQ/9/+/v/6/5
  'top of the table''s column-3: suit 1': ARAF/z///4AE/2AA/4ANAA/7AO/8AHAAAAAN/+/6AN/1/0AFAI/+/1AVAYAP/3Aa
  'top of the table''s column-3: suit 2': AG/8/8/zABAQAE/z/4AgAEAHAN/1AM/x//AF/+ALAN/1/5/0/5/w/4AIAKAQAIAG
  'top of the table''s column-3: suit 3': ARAGAE/0AB//AA/z//AZAO/yAb/+ANAG/5AN/5/0AU/+/5/9/6/4AEANAVAG/7AF
  'top of the table''s column-3: suit 4': /7/3AA/5AFAG/3/3/5AZAC/0AR/8AK/5/yAf/+AJAMAE/2/0AF/5/+/tATARAD/u
  'top of the table''s column-3: ten-of-diamonds': ACABARAK/9/9/yAOAGAE/2/7AGAG/2AG/4AB/8/9AE/2/+/x/+/4/+ANAEAH/yAC
  'top of the table''s column-3: three-of-diamonds': AE/7AEAB/0AE/5AL/8ADADAEACAM/8ABAJ///7AJAM/8AAAL/zAJ/3AJAG/1ACAE
  'top of the table''s column-3: three-of-hearts': AIAG/6AFAAAJ///2/+/9AJ/7AGAG/7/1/y/9AOAEAB/z/9/wAE/xAIAK/+/8/zAB
  'top of the table''s column-3: three-of-spades': /8/y//AAALAS/x/w/1/6/2AB/5/4/6AAAM///+/z/8/1AH/1/6/5/8AE/5AE/1AF
  'top of the table''s column-3: two-of-diamonds': /8/2AOABAFAJ/5AEAAAuAQ/wAaAPAZAMAKAkAH//AJABAFAH/6ADAH//ApAPAM/7
  'top of the table''s column-4: ace-of-clubs': AZ/5/9APAJ/wAJAK/x/bAA/y/y/9/rAFAD/xAJ/5ACABAMADAJ/1/yAP/lABALAV
  'top of the table''s column-4: ace-of-diamonds': AfAA/1/6//ACANAI/z/rAB/6/2/5/zAN/+/rAJADAKAMAJAGAE/7AFAa/3/+/9AM
  'top of the table''s column-4: ace-of-hearts': ATAB/vAGAJ/u/0AGAJ/q/5/2/f/9/tAM/1/jAKAKACAK/3/7ABAM/zAb/h///9AF
  'top of the table''s column-4: ace-of-spades': AN/6/y/zAD/v/7/9AG/a/0AA/lAF/7/6AD/hAGAHATAOAH/4/+AIAMAY/YAD/3AO
  'top of the table''s column-4: five-of-clubs': /3/y/yAL/7AIAE/8AI/4AC/x/6/7AEAL/5ALADAE/2/3///9/2ABAN/7/9/0/yAG
  'top of the table''s column-4: jack-of-diamonds': ABAEAMAFAE/8AFAGAA/zAB/x/y/xAE/6AG/9/xAJAGACAH/x/yAK/3AC/9AB/3/5
  'top of the table''s column-4: jack-of-hearts': AA/9/6/2/2/2AFAG/tAA/9/0/5/1/vADAAAG/v/+/2AH/tAGAK/4/8/7/7/0/2/2
  'top of the table''s column-4: jack-of-spades': AA/0AA/+/7/yAL/w/4/nACAEAI/x/1AG/+/wAFAF/3AK/rAIAB/y/wAL/2/6/xAM
  'top of the table''s column-4: king-of-clubs': AO/4/0/0AG/tAJ/u/s/k/1/z/p/9/yAOAJ/p/tAJ/zADAE/0///2AAAG/e/l/8AO
  'top of the table''s column-4: king-of-diamonds': AT/yAGAE/5/0AG/yAH/g/2/9/l/t/2/3/x/l/vAA/+AJAC/2AIAEAAAO/V/zALAG
  'top of the table''s column-4: king-of-hearts': AW/6/9/5AJ/6AE/u/5/lAD/z/v/t/zAL/0/yAK/y/5/z/1/2//AE/+AU/o/3/7AV
  'top of the table''s column-4: king-of-spades': AO/5/4/0/x/z/4/3/y/lAJ///jADAA/8AC/j/4/9/vACADABAMAL/2AH/e/nAIAH
  'top of the table''s column-4: nine-of-clubs': /r/4AIAE//AQ///4AK/3/7/+AGAI/x/8/3AHABAPADAB/7/6AD/y/+/w/5/5/6/5
  'top of the table''s column-4: rank >= 1': ABAB/7AD/4AH/4/5//AgAH/4Af/3AR/5/4AY/2ACAQ/1AA/+AA/9/9AGAgAbABAL
  'top of the table''s column-4: rank >= 10': AK/1/4AH/3AE/8/zAFAH/5/7AF/3AH/2/wAF/8/2AJ/6/3/0/2AG/5AS/7AAAJ//
  'top of the table''s column-4: rank >= 11': ADAE/1/+ABAH/9//ACABAO///9AFAU/zAAACAEAEAD/x/+AI/+/7/6AKAG//ACAI
  'top of the table''s column-4: rank >= 12': ACAJ/4AJADAWAC/zADAhAB/7Ae/uAcABAHAb/w/0AV/+AA/yAC/1AB/6AXATAHAC
  'top of the table''s column-4: rank >= 13': AeAG/s/9AE/k/z/3AF+k/2/u/L/7/p/8/9/L/zAD/vAC/7/+AK/yACAm+u/a/7Ab
  'top of the table''s column-4: rank >= 2': /L///2AGAAAn/2/8AAA4AB/2Av/3AR/+//A3/4ABAF/2ACAAAC/0AE/UAuAbAB/b
  'top of the table''s column-4: rank >= 3': /w/+AC///7AE/9/3//AI/2//AEAE/9/+/6AA/7AH/5/1/6AC/1ACAC/s/+/2AB/v
  'top of the table''s column-4: rank >= 4': /k/6/0/8AEAE/y/z/9AH/3ACACAD/1AA/+AM/6/5/2/+AA/yAE/2/4/oAJAA/6/3
  'top of the table''s column-4: rank >= 5': /z/0/2/8AAAB/3ABAAAA/w/+//AC/xAD/7AB/+/5///z/7/2AC/2AC/v/+/4AC//
  'top of the table''s column-4: rank >= 6': /+AC/7/3AA/7/4/zABAA/z/0/+AA/9/zAC/9/9AIAB//AD/3/9AEAB/2AD/+AE/+
  'top of the table''s column-4: rank >= 7': /w/6/+/+///8/2/1AH/8/8ADAFAB/5/9AF/6AG/6/8AGAF//AC/4AB/xAC/+AB/8
  'top of the table''s column-4: rank >= 8': /8/5/4AC//AB/3/5///+ACAEAJ/4/8AF/0AC/0ABABAG/7/x/1/7/7/wAMAH/7/6
  'top of the table''s column-4: rank >= 9': /v/0/+ADABAF/y/4AA/4AC/5AD/7///7/3///2/5/7/2/zAD/6/2/5/5AB/7AE/4
  'top of the table''s column-4: seven-of-clubs': AF/7/9AAAN/9/5ALANACATANAAAGAR/6AK/8/2/5AK/y/0AKAG/0ALAQAEAH/4AS
  'top of the table''s column-4: seven-of-hearts': ARAIAOAG/2/7/1/+AD/8AD/8ANAGAB/+//ABAIAAAC/1ACAJADAB/2AEALALANAI
  'top of the table''s column-4: six-of-clubs': ADAA/+/5AE/yADAA/5AK///1AG/1/3AM/9/1/8AJ///6/vALAJ/9/9AC/4AEADAF
  'top of the table''s column-4: suit 1': AR/zAH/2/yAH/4/0/7AV/8/vAK/8AD/+/yAFAGAEALADAG/8AH/zAJANAPAU/2AG
  'top of the table''s column-4: suit 2': //AEAD/5AF///x/2AJAkAHAAAY/+AP/0/xAP/0ALAY/1/y/9/1ABAGAMAhAhAIAO
  'top of the table''s column-4: suit 3': /1AEAF/0AAAO/5/2AHAVABAEAL/5AB/7AGAHACAHAQ////AC/w/1/4/zAdATALAH
  'top of the table''s column-4: suit 4': ADAK/wAC/4AL/6/7ABAX/5/yAhABAVAG/7AaAEADAL/y/2AEAF/7//AMASAS/5AG
  'top of the table''s column-4: ten-of-clubs': ACAEACAF/4AL/xAG/8/5ABAA/3/7ABAM/y/0AD/9AE/7AB/z/9AG/9APAAAJABAR
  'top of the table''s column-4: three-of-diamonds': /x/9ADAI/2AI/v///7AJAEAAAA/5/6AG/7/3AP/3/q/3AC/+/6/5AC/7/5//AK/4
  'top of the table''s column-5: ace-of-clubs': AB/4AG/0AL/q/+/0AH/j/0/u/0AJAB/3AH/r/wABAA/0/5ANAG/zAKAL/dAF/7AH
  'top of the table''s column-5: ace-of-diamonds': AP/9/6/2AC/u/1ANAG/X/3/7/2AE/uAN/x/iAL/9AMAMAA/5AJ/5ABAS/aABAOAL
  'top of the table''s column-5: ace-of-hearts': Ad/3//ABAE/2/+ABAH/nAAAC/6AEABAEAD/0/3/yAOAM//AL/yADAFAe/gAIABAO
  'top of the table''s column-5: ace-of-spades': AVAF/xAB/8AA/9ACAF/m/6AA/p/4/p/7/y/rAGADAKAL/yAJABAD/8AJ/hAE/9AC
  'top of the table''s column-5: eight-of-hearts': AB/6ADAI/yAI/2/6ADAHAE/wAN/0/1AKAMAEABAK/2/2/1AJ/y/8AF/4/1AE/7/7
  'top of the table''s column-5: five-of-spades': AM/1AFAM/5/5//AK/zAY/5AD/8AE/7/8/9AQABAHAOAE/9/7/z/+/5/+ALAEAH/9
  'top of the table''s column-5: four-of-spades': AD/1/9AE/9//ALAB/7/+AH/3AEAJ/3AOAIAFAEAGAGAM/0/2AKACANARASAM/5AS
  'top of the table''s column-5: jack-of-diamonds': ///z/+AJACAJ/yAN/7/+/+AHABAI/6ALAM/x/y/0/0/+/9AG///9AIAG/+AIAO/3
  'top of the table''s column-5: king-of-clubs': AL/8/7/y/3/0/5AE/5/eAD/y/l/4/p/2AH/n/8//AI/1/v/9AK/+AEAH/l/rAJAI
  'top of the table''s column-5: king-of-diamonds': AR/2/4AK/z///8AHAH/f/m/x/y/v/eAK/2/l/6AD/7/0/6/0AFANAAAP/l/5/z//
  'top of the table''s column-5: king-of-hearts': AN/3/vAMAMADAMAHAL/m/+/7/zAC/w/1AE/zAC/1/zAG/+ABAJ/0AFAF/l/xAAAG
  'top of the table''s column-5: king-of-spades': ATAH/3AF/4AD/6/1/7/e/5/6/t/1AJ/8AM/r/vAA/7AE/4ACAE/2ACAF/uABANAX
  'top of the table''s column-5: nine-of-diamonds': AGALAO/+AGALAK///4AOAI/+ANASAHADAD//AF/7/+/9AF/zAD/+ATAMAL/9//AB
  'top of the table''s column-5: nine-of-spades': AD/4/w/7AE/4AG/+/8/z/y/w/wAA///7AM/2/+AH/+/xAEAJ/xAI/0//AH/yAB/8
  'top of the table''s column-5: queen-of-diamonds': /6/y/6/4/8AOAM/5ALAb/9APAO/8AJAIADAP/3APAEAF/7/0AFAE/7/vAfAG/2/7
  'top of the table''s column-5: queen-of-spades': /4ADAE/y/xAQ/0AG/5An//AIAbAJAM/8/zAa/4AGAOAOAEAL/z/xAFAGAXAVAJ//
  'top of the table''s column-5: rank >= 1': AEAD/9/3ABAJ/+/9//AjAB/0AX/4AFABABAX/2//AM/5AD/+/3/3///+AaAWAGAI
  'top of the table''s column-5: rank >= 10': AL/9/zAE/y/+/x/2/xAEAB/zAJAFAF/0/3//ACADAAAFAA/7AG///yAD/7/0//AE
  'top of the table''s column-5: rank >= 11': ADAD/0/8/yAA/2AAAF/1/7ACAE/vAH/9/4/v/xAG/3/4/w/x/6AA//AF/4/6AE/9
  'top of the table''s column-5: rank >= 12': /8AH/8/zADAV/9/vAGAXAB/1AP/1AgAGAHAV/x/6/+/0/0/wAC/7/4/7AK//AM/s
  'top of the table''s column-5: rank >= 13': AmAG/+AD/1/+/z/8/u+5AG/9/c/0/x/9/w/R/uAL/9/5ACAJ/7/9/5An/A/hAAAP
  'top of the table''s column-5: rank >= 2': /b/5/4/3AFAh/7/3AAAy/+ABAqAEAO/8AAAv/+AEAK/8AB/8/4/z/+/UA2AjAE/i
  'top of the table''s column-5: rank >= 3': /wACABAGAGABAB/2//AL/1AEAH/+/vAB/1AG/2AFAD/3/7AC/7ACAG/1/6/5AE/0
  'top of the table''s column-5: rank >= 4': /2/4/+/3AGAK/5/9AEAR/s/2AJ/8/6ABAEAP/6ABAC/7/4AA/zAB/4/tAB///8/y
  'top of the table''s column-5: rank >= 5': /7AD/6ACAAAL/0/7ACAG/u/5/7/3/4/4/3/4/6/4/5/3/0/6/2AB/0/xACAAAG/3
  'top of the table''s column-5: rank >= 6': /5/7/6/7/2AH/9/2/5/7/y/+/7///x/7/3/+ABAC/6/1/5AAAB/7/0/9/7/3///5
  'top of the table''s column-5: rank >= 7': AH/2/zAF/0/////1/8AG/3/1AL/2AF/zABALAD/9AF/6/2/2/2/2//AEAAALAJAK
  'top of the table''s column-5: rank >= 8': AF/0/8/7AHAA///+ABAH/1ACAO/5AH/9ABAH/2AF/9//AF/7/5/y/3AC//AAACAF
  'top of the table''s column-5: rank >= 9': /8AA/2ADADAN/6///9AE/u/9AJ/7/3AA/7ADAH/2AAADAA/9/1/4AEAJ/1/w/5/w
  'top of the table''s column-5: six-of-hearts': AEADAC/4/0AN/0AD/zAHABACADAE/8AF/+AFAG//AM/8AJ/4/9/4AEAGAX/8/3AE
  'top of the table''s column-5: suit 1': AHAA/4AJ/zAJ/9/w/0AbAAAEAJ/4AI///2ATAH/3AOAGAF/8AD/7/5AQAFAR/0AO
  'top of the table''s column-5: suit 2': AI/5ALAF/6AE/2/xAGAf/1ACAMAAABAE/xAI/8ALAB/2AJ/z/7ABADAAAMASAIAB
  'top of the table''s column-5: suit 3': AEAG/y/2ABAH/6AF/+AX/6/2APAFAPAC/2AF/5//AL/9AF/zAC/+/3/7AeAUAI/+
  'top of the table''s column-5: suit 4': AHADAGADACAHAA/0AGAc///5AL/2///z/3AP/2/2/9/y/1AGAA/+AF/0ALAH/0AF
  'top of the table''s column-5: ten-of-spades': AJ/4/xAHAL/z/+/7/0ANAJAG/8AB/1/3/zAC/9/5/2ANAKAJ/8AM/6/7AA/5/x/7
  'top of the table''s column-5: three-of-clubs': AR/9AD/4/5///3/7/4AGANAM/0/0/3/3/3/zAJAHAEAC/3/9/8/y/8AD/4/9/+/1
  'top of the table''s column-5: three-of-hearts': AJ/5/x/+AN/wAA/6/v/x/rAC/+AC/q/9///4//AO/1AL/w/z/6ALAF///4/x/y/+
  'top of the table''s column-5: two-of-spades': /w/1/9AM/xAF/4AM/1AjAH/8Aa/0Ab/9AFAt/0/zAP/0/z/1/6/8AM/tApAXAM/v
  'top of the table''s column-6: ace-of-clubs': ACAF/2AG/2/7/z/zAI/7/y/2AD/7AKAK/0/u/6/1/z/2AMAMAEADAIAB/o/1/8AM
  'top of the table''s column-6: ace-of-diamonds': AP/2/4AL/2/2AF/0/1/iAF/9/mAM/yAN/+AB/0AEAH/1AG/0/3/2//Ag/sAE/3AR
  'top of the table''s column-6: ace-of-hearts': AOAO/3/6AI/+AB/v/4/pAL/7/0AB/w/8AN/sAG/4AAACAC/z//AHABAX/lAJAEAR
  'top of the table''s column-6: ace-of-spades': AQAN/+AL/x/xAB/6/8/0/5/u/v/7/9AI/z/2AAABAKAEAEAF/w/0AJAY/wABAMAT
  'top of the table''s column-6: jack-of-spades': AMAJAM/3/4AK/2AK/6/y/////0/1AD/6/0/z/y/0/7/3AA/xAB/+/yAJ/s/4/1/1
  'top of the table''s column-6: king-of-clubs': AS/7/vAMAF/u/yAEAK/lAK/7/nAJ/5/7/0/lAN/9/0AC//AHAG/+/7AL/m/z//AE
  'top of the table''s column-6: king-of-diamonds': AUAOABAKAL/s/+AH///oAM/y/zAA/sAE/8/yAMAGAA/1/z/7AHACANAj/1AC/zAY
  'top of the table''s column-6: king-of-hearts': AVABABAFAD/s/y/2/0/m/0/7/h/9/4AF/+/xAFAOAK/3AE/zAC/5/wAZ/r/8AAAF
  'top of the table''s column-6: king-of-spades': AVAH/z/5/+AD/5AF/u/n///s/9/6/xAH/w/8AA/2AN/y/t//AG/+AKAQ/1AA/+AV
  'top of the table''s column-6: nine-of-diamonds': //AP/9/1AH/9AHAFAO/0ADAJAF/2/+/5/4/4AA/8///zAFAIAB//ANAKAEAJ/xAC
  'top of the table''s column-6: queen-of-hearts': /1/2AK/1/0AY/3/9APAkAIAKAgAKAeABAJAe/6AFADAK/w//AH/w/7/iAeAR/9/2
  'top of the table''s column-6: rank >= 1': //AE/9AB/4AKAA/7/7Ao/7ADAg/5AT/0/8AcAEADAPAC///1//AB/5AHAdARAGAM
  'top of the table''s column-6: rank >= 10': /9AI/yAH///+/z/6ADAT/+/xAD/zAH///4AG/5AK/6/2AAAC/y/1/7AA/0/8/+AD
  'top of the table''s column-6: rank >= 11': /9///xAF/9/2/6AEAH/1/+/w/2/8ADAAAD/s/6/2/0/3/2/6AEAEALAD/j/7AL/2
  'top of the table''s column-6: rank >= 12': AKAD/6/8AGAHAIABAAAp/4/yAPAAAS/0/7APAIAHAJ/+/8AIAG/2/0/+ACAOAB//
  'top of the table''s column-6: rank >= 13': AlAL/2/////g/z/+AI+xAA/4/R/5/oAHAJ/V/3AC//ACAA/3/8AI/wA2+y/t/9AY
  'top of the table''s column-6: rank >= 2': /M/5/5/4/2Af/8/1/6A3/4/3Ao/3AW/3/+AmAFABAM/8/9/6///5AE/TAyAU///b
  'top of the table''s column-6: rank >= 3': /0///9/8AAAJ/y/6/+AN/z/1AAAD/8AB/7AAAA/+///1/3/7/1/0/5/zADAF/9/w
  'top of the table''s column-6: rank >= 4': /u/1AAAE/3AL/8/0ABAM/1/zALAC/4ADAAAA/5AFAH/5AF/6/9/0AA/yAKAFAD/6
  'top of the table''s column-6: rank >= 5': /4ACAG/1/7AI/2AB/8AJ/4/2AP/2/3AA/5/3/9AAAFAE/z/z/4AB/7/6/9/9/2/6
  'top of the table''s column-6: rank >= 6': AM/8///3AEAG/5/w/7AC/tAFAF/0/wAF/6/4/8AH/6/z/3/2AE/+/7AB/4ADADAA
  'top of the table''s column-6: rank >= 7': /+AD/3ADAIAJ/1/4ADAN/+/7AO/9/y/+//ABABABAA/6/4AD/1/+/8/9AD/6AG/z
  'top of the table''s column-6: rank >= 8': /7/5AH///+ALAAAEAJAI/1ACAUAD/+ABAB/7/4AHACAD/1/4/5/0/9AD/9/6/1/3
  'top of the table''s column-6: rank >= 9': //AD/1AB//AD/0AFABAGAD/7AD/xAF/2/9/+AIAA/8AA/5/7/xAEAB/8/9/6/7/x
  'top of the table''s column-6: seven-of-hearts': /0ACAHALAD/5AM/4/0AA/1/0/4AF/uAB/zAAAG/3/7/7AJ/4AFAJAJ/6/5/0ALAF
  'top of the table''s column-6: suit 1': ANAH//AK/4ALAB/6ACAS/9/+AKALAKACABANAKAEAPAD/+/9/9/yAHAEARAK/5AF
  'top of the table''s column-6: suit 2': AC/1AJAHACAP/yAA/5ASAF/7AU/0AO/1/3AXAJAGAE/zAH/1//AE/6ATAKAKAD//
  'top of the table''s column-6: suit 3': AEAJAC/8/+///0/6/6AbAE/2AW/uAMAIAGAK/z/8AOAF/z/9///7/6AHADAG//AA
  'top of the table''s column-6: suit 4': AC/5/3AE/9AN/2/2/3AXAO/yAPALAEAF/9AEAG/2AVAG/1/z/7/z/7AFAOAY/4/9
  'top of the table''s column-6: three-of-clubs': ALAN/9/0AH/9/6AEAEAD/5/tAIAJAW/yAIAP/5//AKAH/z/x/5AK/yAJAVAKAB/7
  'top of the table''s column-6: three-of-spades': AFAK/3/y/9AFAC/yAFALAM/wAK/2/9AK/4ABAN/5AG/x/8AL///zAL/4AJAHAH/z
  'top of the table''s column-6: two-of-clubs': /u/6/3ALACAK/0AEAPBJAL/xAyAHAr/6/8Ah///zAU/9AC/5/5AAAE/pA6AcAM/z
  'top of the table''s column-6: two-of-hearts': AKAOAK/1/7AS/zAGAMA2AA/5AnAPAtAE/+Av/9/8Ad/z/1/7/7AF/9AMA0Ar/9AQ
  'top of the table''s column-6: two-of-spades': /2AE/7ANABAVAF/5/7AhAC//ARAGAT/y/xAc/6ANAE/8ALAF/xAI/2/+AsAb/4/3
  'top of the table''s column-7: ace-of-clubs': APAKAJ/1/7/6ALAJ/9/oABAF/wAG/1ANAN/v/vAN/3/7/x/8AHAKAJAB/mAB/5AT
  'top of the table''s column-7: ace-of-diamonds': AS/4/2/7AJ/2AHAA/2/T/1AI/oAL/2/1/y/yAIALAGAGAM///8/0/zAR/o/1/xAQ
  'top of the table''s column-7: ace-of-hearts': AkAL/9AFAH/7AH/2/5/hAK/u/i/4/8/x/7/z/v/9//AHAKAI/9ACAMAg/X/5AMAV
  'top of the table''s column-7: ace-of-spades': ANAHAN/3AOAAAM/3/9/XAI/3/sAH/3/4AG/oAG/5AGAJ/9AEAA/9/+AJ/b/2/7AQ
  'top of the table''s column-7: eight-of-clubs': /x/6AN/z/4AGAM//ALAcAD/0Aa/5AIALALAN/9AFAJ/xAPAC/5ACAG/uAF/+AI/2
  'top of the table''s column-7: four-of-clubs': /+AEAE/1/8/5/7/+AM/5AK/y/9ADAH/1AEAIAI/1AIAA/6/w/2/0/6AE/6ACAKAG
  'top of the table''s column-7: four-of-spades': AI/6/6///1ANALAJANAIAMAL/y/2AMABAAAIAN/zAEAEAMAMADAEAG/w/+/2/3AD
  'top of the table''s column-7: jack-of-clubs': AMAO/5AIAF///7/7AK/o/4ACAB/8AEAOAM/0AF/4///xAJ/2/6AMAH/4/0/1AKAJ
  'top of the table''s column-7: jack-of-diamonds': /6/9/9/4/3AEACAGAO/1AQ/7///4AI/7AA/tAFAH/4/z/2AN/9AL/6AN/l/vAG/9
  'top of the table''s column-7: king-of-clubs': /5AK/3/6/9AGAF/s/v/d/4/z/4/qAD/1AA/0/v/7//AH/2/4AFAE/z/6/Y/j/+/+
  'top of the table''s column-7: king-of-diamonds': AGAC/0AL/9/z/4/z/x/Z/w/7/1/8/2AA/3/q//AIABAEAA/z/9AJ/vAL/iAA/0AL
  'top of the table''s column-7: king-of-hearts': AS/+/9AB/6/uAB//AB/g/7/3/cAF/oAH/3/o/4AGAM/0/1AL/9/6ADAe/k/r/5AW
  'top of the table''s column-7: king-of-spades': ALAK/6/1AJ//AIAD/z/u/y/+/0/9/xAL/5/5/uAI/6//AAAD/1/0/2Ab/x/5AHAE
  'top of the table''s column-7: nine-of-hearts': /3AIADAA/6AIAA/vAFAMAA/5/8AMALAN/0ABAKAJ/8AHAC/0AK/7//AA/9/3/9AE
  'top of the table''s column-7: rank >= 1': /6/9/8/3/7AUAA/3AGAh/+AAASACAQ/7/2Aa/8/6ANAB/6///5/9AA/5AcAS/4/7
  'top of the table''s column-7: rank >= 10': AE/+/v/7/2AKAF/3/xAMAG/2Ae/5AM/3//AA/1/2AD/y/6AE/7AHAF//AO//AC/0
  'top of the table''s column-7: rank >= 11': /9AE/8/+AGAH/2AF/2AB/9/wAG/wASAH/yAF/wAFAC/1/+/9AF/z/xAP/t/2AD/z
  'top of the table''s column-7: rank >= 12': AC/8/t/9ADAJAC/y/+AcAA/wAh/9Ac/9ACAN/t/7AN/xAG///4/7AC/7AcAUABAG
  'top of the table''s column-7: rank >= 13': AwAG/1ABAK/s/w/wAC+3/4///T///jAI/z/Q/5/2AL/9/5AFAGAF/vAt+m/k/4Ad
  'top of the table''s column-7: rank >= 2': /KAB/1ABABAo/8/7//BB/+/1A0/8AS/0ADAz/6AD/+AA///8AD/9/7/GA4AX/+/Y
  'top of the table''s column-7: rank >= 3': /t/8ADAF/5///5/1/3AF/s/3AA/4/w/+AE/5/8AB/5/z/7/5/5/4AG/uAE/+/5/2
  'top of the table''s column-7: rank >= 4': /0/8AA/+AFAK/z/8/4AB/t/2AH/6/qAE/0/8/8AD/7/3AD/1/3/zAF/yABAEAB/w
  'top of the table''s column-7: rank >= 5': /3/2/6AB/7AF/5//ACAK/0/3AC/8/0AB/6/9/0/2AD/z/+/0/7/2AE/z/8ACAA/7
  'top of the table''s column-7: rank >= 6': /9AAAEAE/8AF/3/6/3AE/u/4AK/1/5AD/1AGAE/2AF///z/6AAAA/8/vAC/6AF/0
  'top of the table''s column-7: rank >= 7': /4/7/1AC/1AA/0/wAGAL/7/2/4/0/2/5/xAA///6AAAEADAD/+///3ACAA/1/7AE
  'top of the table''s column-7: rank >= 8': AA/z/4AEADAIAA/9/zAK///vAL/2AEAF/6AE/0/8/3AD/zAE/2/0AE/8AGAB///2
  'top of the table''s column-7: rank >= 9': AB/4AA//AB/8/8/1AGACAD/yAC/x/8AD/6AA/7AK/3AC/w/1/8/7///6///vAG/8
  'top of the table''s column-7: suit 1': ADAAAB/z/0ASAE//AHAYABACAU/9AB/9AIAI/1AK/+ABAHAG/7/9AGAKAJAK/7/6
  'top of the table''s column-7: suit 2': AR/5/+/+AHAC/+/8ADAJAB/6AaAEAY/4AFAN/0/2Ae/+AD/6AB/5/7ASAGATAIAG
  'top of the table''s column-7: suit 3': /9/2/1/4AKAI/5AEAJAWAMADAM/7AK/1/wAU/z/3AC/yACAEAIACAKAGAUAF/7/7
  'top of the table''s column-7: suit 4': AI///4/5/9/5/0AAAIAX///9AW/+AFAA/+AT/y/7AN/4AB/6/3AE/4AFATAaAGAM
  'top of the table''s column-7: ten-of-clubs': AM//AI/5/5AE/+//AKAK/7//ALAE/7AJAF/2/wAHARAJ/+///4/z/wAA//AO/+AK
  'top of the table''s column-7: ten-of-diamonds': /7/8AGAB/zADAEAG/9AJAS/6AAAI/7AFALABAP/4AEAGAMAH/4/6AJ/9/3/5AIAK
  'top of the table''s column-7: three-of-clubs': //AN/7AK/+AA/zAM/2ABAAAKAGADAI/zAK/6ADAKAK/7AE/2/yAHAGANAEADAD/+
  'top of the table''s discard: eight-of-clubs': AFAG/0/0ACAL/3/0/6/+ABAJAA/2/xANAC//AHABAHAM/2AJAJ/8ACAKAGAHAAAC
  'top of the table''s discard: eight-of-diamonds': /+AF/3AOAB/4/x/yAOABAN/4/3AL/+AI/yAC/z/4AEALAF/8ACAEAK/5/6AEAOAI
  'top of the table''s discard: eight-of-hearts': /4ALAGAN/8/8/xAKAA/6//AAAJACAH/9/3/1/0/1AC/0/wAI/2/5/2ALAI///+/3
  'top of the table''s discard: eight-of-spades': /8AO/xAK/7/8/1/vAAAA/x/9AK/3ANACAL/9ADAG///1/6AF/+AJAFAO/1AKAGAE
  'top of the table''s discard: five-of-clubs': /6/zACAH/9AH/6AH/6/8AB/xADAFAK/3/5/zABAC/9AA/0AJAN/+/1AA/yABADAJ
  'top of the table''s discard: five-of-diamonds': /7/6ANABAKAKAAADAB/6AI/2AC/z/7AF/+/6/zAGAS/6AH//AE/0/1AH/7AO/6/6
  'top of the table''s discard: five-of-hearts': AN/9/6/7/4/7AKALAE/7/9/5/4/yAIAI/+/6AI/7AAAI//AI/+/5/8ABAFAL/9AJ
  'top of the table''s discard: five-of-spades': AN/yAGAEAB/8AAACAE/7AE/w/1/8/3/3/5AB/2AHAO/8/6/5/y/6AG/+AKAM/1/7
  'top of the table''s discard: four-of-clubs': /y/8AKAC/4/7/4AL/rABAAAJ/4/5ACAJ/3ABAEAMAAAB/u/3AEAB/1/1ABAKAA/5
  'top of the table''s discard: four-of-diamonds': ADAA/3/xACAG/0/7ALAPAFAC/6AMAG/7/6/6AEAJ/3AG/8AN/1/8ANAKAHAE/4/9
  'top of the table''s discard: four-of-hearts': AFAL/1/9/1///0AM/3AD/6AJACAGAGAAAKAFAC/8///6ACABAGAFAPAF//AN/3/5
  'top of the table''s discard: four-of-spades': AAAE/3/5AO/+/8AH/8AI/yAFAE/4/8AH/6/+//AD/zAFAKACAG/8/7/8ABAI/8/6
  'top of the table''s discard: jack-of-clubs': AEAB/z/4AJAHALAPAC/8/8AG/8AB/7AL/5/7/4/4APAD/+/xALAM/7AO/0ANANAE
  'top of the table''s discard: jack-of-diamonds': AG/4AJAB/9AG/1/2/wAC/5AE/2/7/7ADALAD/3AG/7AF/7/z/5AG/2AC/8/8/yAB
  'top of the table''s discard: jack-of-hearts': /+AI/2/2/+ABAIAGAC/1/7/7AAAG/z/2AF/+ADAJAKAG/9/xAC/8/6/9/2/9ADAC
  'top of the table''s discard: jack-of-spades': AFANAIAH/9/4AI/9/8/zAL/zAG/2/+/+/wAL/0/8ACAHAA/7/4AFACAO/vAE/yAB
  'top of the table''s discard: nine-of-clubs': AJAEAM/8AN/wAH/7/0/2/+AJAD/9AF//ABACAGAEAQ/w/xACAFAFAL/8AD/+AG/7
  'top of the table''s discard: nine-of-diamonds': AP/0AM/xALAG///3/vAQ///z/7/4AN//AFAJAL/1AB/9ACAA/x/yANAPAJ/6AAAL
  'top of the table''s discard: nine-of-hearts': AG/4ALAI/9/5AHAE/6AGAP/1AGAQ/+AM///2/9AKAAADAPAH/2/+AEAB/3/2AD/3
  'top of the table''s discard: nine-of-spades': /6AFAA/0AEAC/y/1/7/6/zAEAMAH/0/8AHAEAFAGAH/3/7/9/3AK/5AHAEAAAJ/5
  'top of the table''s discard: queen-of-clubs': /p/0AFANAOAQ/+AHAJAx/2/yAb/zAJAM/9AR/z/3AM/0ABAHAB/6/2/xAeATAM/t
  'top of the table''s discard: queen-of-diamonds': /u/zAG/1/1AU/0AJAJA8AA/4Ad/yACACAAAf/wAD/yAI/t/8/4AGAH/gAlAGAH/5
  'top of the table''s discard: queen-of-hearts': /oAMAC/7AIAOAG/4/6Ao/3/7AXAJAI/7/zAfADAKAGALAM/+/2AC/6/eAmAI/9/k
  'top of the table''s discard: queen-of-spades': /l/+/2/1/4/9AI/vAMA5/4/7AYAHAP/7ACAUAHAMAHAA/2/7/+/1/+/qAZAOAC//
  'top of the table''s discard: rank >= 1': /g/9AB/+AAAY/5/+/5AbAH/zAZ/+AG/4/4AN/////7ABAD/+/6/5/3/fASAG/8/e
  'top of the table''s discard: rank >= 10': /1/1/8/0/0ABAB/v/5AR/5/wAW/+///4/9/+/0AAAG/z/5/4//AE/6AD/vAIAHAF
  'top of the table''s discard: rank >= 11': /7/9/7AK/8/4/3AA/2AWAA/9AP/6AK/6AB/9AC/7AL/2/6/w/9AAAD/2/5AGAD/+
  'top of the table''s discard: rank >= 12': /5AIAA/9ACAMAH/tAIAf/6/yAUABAEAA/0AOAEAKACAGAH/6AE/zAJ/9AUASAJAA
  'top of the table''s discard: rank >= 13': A9/+/3/6/x/g/yAD/1+ZAD///J/5/v/6AN+2/xAKAO/1AG/yAMAC/vBD+D/h/2A1
  'top of the table''s discard: rank >= 2': /F///9AA/4Ah/5/+/3A/AH/0Av//AVAAAAAz//AE/3AA/+/4ACABAD/IA3AX/4/O
  'top of the table''s discard: rank >= 3': /7ABAA/+/8/8/4/1AFAKAJ/3AF/9AF/8///4/9/9/4/2/2ACAC/0/4/8/8/8AF/4
  'top of the table''s discard: rank >= 4': /2AD/9AE///8/z/0/6AFAHAAAE/0/4/3/9/4/1AFAGAE//ABAB/9AG/8/3ABAH/4
  'top of the table''s discard: rank >= 5': //AB//AF/2/s/4/6ADAIAJ/7AKAA/4/4/2/xABACAE/8/2/0/+AAAEAD/z/2AEAI
  'top of the table''s discard: rank >= 6': AEAD/6/7AB/2AC/4/8ACAJ/0AO/+AE///1/zAF/6AB/8/6/5/4/0AIAM/rABAAAM
  'top of the table''s discard: rank >= 7': AGAD/0AE/8/4/6/v//ADAFADAU/9/5ACAC/w/6/8AJ/3AE/5/8/8/9AA/4/9/6AE
  'top of the table''s discard: rank >= 8': /4AB/7AD///xAF///4AG/+/6APAB/8/3/9///3AHAE/0/0/yAGACAEAJ/sAGAHAG
  'top of the table''s discard: rank >= 9': AE///7/8/1/v/+/w/7AIACAAARAB/9ACAB/1///2AO/8AB/x/x/z/+AA/2/9ACAK
  'top of the table''s discard: seven-of-clubs': /9AN/8AFAK/5ACABAFAG/5ACABAGAH/5//AC/uAAAEAFAF/3/8/3/8AFAIAHAM/8
  'top of the table''s discard: seven-of-diamonds': AJAGAG/6/3AEAL/+/8AJABAMAF/x/5/4/y/8AF/x//ALAJ/zAJAEAN/4/xAA/1AA
  'top of the table''s discard: seven-of-hearts': AQAJ/0/9/9AL/8///5AHAN/6AN//AE/1/8AFAP/4/8/3AG/xAKAL/2/+/5AC/7AG
  'top of the table''s discard: seven-of-spades': AMAJAIAD/z/9AAAM/8AC/+ABAAAFACAI/5/3/4/0/5AMAQ/6AG/8/8/8ACAE/5//
  'top of the table''s discard: six-of-clubs': AF/7/9/9AC/1/2///3/8/5/4/1/5///9/7AJAJ/zAH/0/2/9/4AC/2AR/1/6AN/9
  'top of the table''s discard: six-of-diamonds': AF/0/6//ACAB/+/1/2/5AH/+AI/y/7/5//AO/4AA/2/2/wAG////AL/+/5AD/9/8
  'top of the table''s discard: six-of-hearts': //AK/9AKAK/7/3AE/+/0/7AJ//AI/8/0AD/z/t/0/5/y/5AC/3AI/zAMAE/7/9/4
  'top of the table''s discard: six-of-spades': AK/7AIABAJ/2ABANALAB/z/4/3/4/8AC/2AAAN/9AG/8/1AHAD/5/yAIAI/vAFAP
  'top of the table''s discard: suit 1': /6AF/x/9AJ/9AGAF/2AQAF/8ADAFAN/8/8AMAJ/0AHAA/+/+/0/+/6/3AYACAG/7
  'top of the table''s discard: suit 2': /x/2/1ABACAKAA/u/4AF/y/tAN/vAE/+/4AB/0/0AE/zAB/xAC/7AE/2ASAA/9AK
  'top of the table''s discard: suit 3': /x/4AH/5/3AG/1AD/yAXAEAAASAJAL/8/wAMAC/8AE/5/z/7/3ABAKAAAJAG/2/z
  'top of the table''s discard: suit 4': /r/8/x/+/4AF/+/+//APAH/2AM/7AMAF/8AP/7/0/3/y/9AE/3/+AF/0ARAFAC//
  'top of the table''s discard: ten-of-clubs': AFAAAL/3/1AF/6///5AH/9/8AK/8/7AE/8/8AD/6AD/yAA/1AHAAALAJAJADAHAK
  'top of the table''s discard: ten-of-diamonds': /+/6/9/+AE/0/v/2AHAQAD/xAF//ADAIAAAL/5AH/9AEAD///y/9//ACAH///+AP
  'top of the table''s discard: ten-of-hearts': AB/7AN/2AC/5/7ALAIAIAG/zAKAIAGAKAAACACALAA/6ANAHAM/zAP/9AGACACAQ
  'top of the table''s discard: ten-of-spades': /6/4AC/1AH/2/z///8AGAGALAL/x//ABAAAF/v/7/1/5AE/w/0/wAK/9AQ/4AAAL
  'top of the table''s discard: three-of-clubs': AAAF/0/8AF/7//ANABAB/+/4AEADAK/1AMAK/0/9AM/7/zAOACAB/wALAQ/9/9AE
  'top of the table''s discard: three-of-diamonds': ///zAFAL/2/4AH///wAI/9AAAAAGABAO/2AIAJAH/6//AJ//AL/9/4AAAKAM/4/3
  'top of the table''s discard: three-of-hearts': /0/7AMABAMAC/wAA/0AL/9/6//ACADAAAFAIALAJ/8AM/5AIAC/vAGAHABAQ/3/4
  'top of the table''s discard: three-of-spades': AJ/7/4///1AI/yAF/3AC/4/8AAAMAO/+/4//ANAMAK/0AL/6/3/x/2/0AN/+AH/+
  'top of the table''s discard: two-of-clubs': /t/yAI/3AIATAIAFADA2/wAHAl/3AY/8ACAj/0AIAI/6/7AAAB/wAI/vBBAN///x
  'top of the table''s discard: two-of-diamonds': /u/yAHAB/wAfAA/8AGA+/3AJAn/7Am/3AJAu/x/+ATAL/9//AL/4/v/jA6Aj/2/y
  'top of the table''s discard: two-of-hearts': /xAN/9AOAKAXAL/4AJBKAH/7Ad/yAVAA/9Am/8/8ANACAF/yAG/5AA/7A4Ab/6/p
  'top of the table''s discard: two-of-spades': /u/8/yACAIAWAF/7AFBTAB/1AaAEAdADADAqAKAFAS/3/zAJADAD/3/nBAAS/+/2
  'turn >= 1': /e/+///7/5AY/5/0/7Af/9/7AX/+AC/1/1AT/+/9/0/4/2AA/0/5///eASAJ/3/b
  'turn >= 10': AA/+/w/+/4AE/8AA/7AA/u/7/8/5/qAE/9AH/9/4AHAE/8/8///9AC/+ACAA/1AE
  'turn >= 11': /6/9/2ACAA/+/4/6ADAK/4///6AA/tAFAD/7/6/5AD/0/7AA/5//AA/9AAAH/2AG
  'turn >= 12': /5/7/2/5//AH/+/6/5///7/vAD/0/n/7ABAH/6//AL/z/4/6/6AB/5AEAGACAF//
  'turn >= 13': /8/7/uAC///9/9/4/z/9/y/w/6/y/v/8/8AD/6/4ANAC/7/3/9/1/0/5ACAP/8AJ
  'turn >= 14': /+/6/5/+/3ABAC/w/7AJ/u/+AC/4/t/9/+AH/yAGAJAE/v/2/z///6//AGABAC//
  'turn >= 15': AF/+/x///1/7/5/6/3AC/0/0ADAA/2/5/0///2/6AD/6/8/8/3/y/1AI//AK/9/9
  'turn >= 16': /+/9/4AA/1/9/z/1///9/2/zAEAA/sAC/3AC/sABAC/4/+AA/8/2/2AAAAAIAE/6
  'turn >= 2': /k/8/1/2/2AO///1/3AF/o/1AKAC/2ACADAAABAE/wAA/7AC/1AB/7/iAIAAAF/q
  'turn >= 20': AG/7/7AC/0AD/4/+/tAL/z/u/8/w/q/4/4AC/u/5AI/5/v/4/6/8//ADAOAFAA/8
  'turn >= 24': AM/2/+/1/0/0AA/6/r/X/r/6/B/z/UAJ/9/d/yAJ/x/+/9AF/6/4/4AG/Z/gAHAC
  'turn >= 28': AN/6/y/0/r/s///6/3/k/3/9/M/7/e/2AH/2/3/6AFAD/q/9/1/3/oAU/y/2AAAB
  'turn >= 3': /t///1/+/8ALAD/2/5AG/j/3AHAC/1/6/0AJ/+/5/1AD/+/1AA/8AD/jAH/5AD/w
  'turn >= 32': AhABAB/9/1/l/6/2/s/s/x/0///0/vAB/0AH//AIAMAG/+/8/0AG/0ArAEAW/zAi
  'turn >= 4': /v/8/yAD/3AJ/3/zAFAN/q/6AR/6/+/3/2AI/3/5/+/6/7/0/9///+/nAMADAB/y
  'turn >= 40': AKAA/7ALAF/1/5/4/6AO/0/7/3/w/sAG/+AJAC/4AB/8/tADAL///9AHAiAYAIAb
  'turn >= 5': /x/5/8AA/7AG/9AA/3AV/i/8AP/5//AC/9AK/4/7AA/0AA///6/1/+/sAD///3/1
  'turn >= 6': /xAE/w///6AG/5/9/0AQ/i/2AE/6AAAB/5AG/yABAHAD/+/6/9/3/6/2AGALAE/1
  'turn >= 7': /5/3/8/3/0AL/+/4ADAP/n/yAFAA/wAB/4AD/4AC/5/7AAAD/+/1/6/6AIAJ/3/0
  'turn >= 8': /5AB/vAD/5AG/9/6/2/8/o/6/4AA/u/0/7AAAA/5/+/6/1/6AE/2/7/6AE/9/4AA
  'turn >= 9': /4AB/8AA/8AE/3/zAEAC/2/7AB/1/p/6AA/8/4///8/3/zAC/4/2/9//AEAJAG/2

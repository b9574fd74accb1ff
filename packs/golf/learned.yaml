# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '655c764293bc9a58'
seed: 0
rounds: 20
games: 37022
distance: 0
score: 13
optimism: 100
checksum: 3728398918
weights:
  '(chance)': 4W+0+q/2AaAw90+S/fGbDqCJFF/YD3+O/nCoBgAg8sBBAnAm/tCQ//30E3+4AB5n
  '(gain)': /x/NBQ/hAIAC+XA6CKCHAtCaBaBbBw/Q9+BBBk/5AR/JCO/a+/+7A9/3BnArAF//
  '(hint)': HQ/zAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '1 players': /T/6/8/3/8AIAA/z/7AcAB/8AS/2AP/3/9AQ/1///y/2AC/7/3/8/4/RARAEAC/j
  'I am player 1': /Z/8/3/7/4ADAA/3/2AfAG/1AaACAK/9/+AP/3AA/y/5/4/8/6/4/8/XAUAJAB/g
  'always': /Z/4/2/2/2AF/9AAABAc///6AW/1AD/9ABAVAA/4/w/8/+/6/3AB/6/WARAIAB/m
  'lead in score <= -1': /Z/2/8/0/1AF/8/3//Ae/7//AS/7AK/8/3ALABAE/7/6//AB/0AB/+/PAWAKAD/f
  'lead in score <= -10': AtAD//AC/6///5/0/+AF/8/+AX/8AEAD/9AG/4/7AjAD/5/2AD/8/4BFACAaABAx
  'lead in score <= -11': Al/////zAB/9/2/y/5/+AJ/2AT/6AP/1/5AH/2//AlABAC/9/5/4/5A8ADAL/5A1
  'lead in score <= -12': AeABAA/2/6/5AC/8/7/8AH/zANABAP/1/zAGADAAAc/+/2AE/1/6//Ap//AJ/7Ap
  'lead in score <= -13': Aa/1AA/2AAAA/+/9/3AFAE/7AB/9AJ/9/4ABABADAT/1/3/2AA/4/8ArAAAN//An
  'lead in score <= -14': AfAA/3/2/8/7///9AC/8AG/7AJAAAM/6/4/+/+/7AW/z/6/8/6/0/6AfAAAI/6Af
  'lead in score <= -15': AV/5/3/1///6/5/5AA/zAK/2ADAEASAEAC/4/3ADARAA/6/3/0////AT/0AAADAV
  'lead in score <= -16': AO/5/+ABAH/z/y/9AA/2////ABAEATAD/7/1/6//AG///7/3AB/2ADAD/4AB/8AL
  'lead in score <= -2': A7/3/4/6/8AAAC/4ADAZ/7/yAZ/2AP/1/2AHAB/6A5/5/8/3/8/9ACBJAbAk/4A+
  'lead in score <= -20': /x/0AB/2AIAB//ADAH/wAI/5//AKAN/4AE/4AIAF/0AA/6///1/4AH/i/r/zAB/q
  'lead in score <= -24': /d/yAH/zAJ/7AC/5/+/wAFAC/9AFAC//AE/4/7AH/bAAAB/1/z/3AL/W/v/m/3/S
  'lead in score <= -28': /VAFALAEAEAI/7AJABAJAGAIANAH/2AF///7AO/+/j/6//ACAD/8AB/O/6/x/+/N
  'lead in score <= -3': Bk/8/5AC/1AB/8/z/4Aa/9/+AT/4AE/9/4ALAB/5BSABAC/8AA/7/6CLASAu/4B0
  'lead in score <= -32': /m/yAHAFAU/7/+AH/6AL///7AMAG/1/z/0ACAV/7/pAH/8AI//AA/4/YAH/5AE/e
  'lead in score <= -4': B/AC/8/1///+/+/9/9AVAA/yAU/3ADABAAAK/0//BX/5AC///3/4/8CiAYA0AGCE
  'lead in score <= -5': B1/5/4/1ACAB/7/2/+AM/9/+AaABAD/9//AN/7ADBU/7AA/9/4/1/7CdAbA0AEB9
  'lead in score <= -6': BfAB//ACAD/+AA/2/9ARABABAa/8ADAB/1AP/zAEBJ/4/6AD/7ACAECOAQAmADBo
  'lead in score <= -7': BV/4/9/1ADAE/5/8ABAS/+/1AX/6ANAAACAS/4AABA/7/5AA/0AB/4B1AQAd/9BV
  'lead in score <= -8': BIAB/7/+//AI/0/7ACAR/+/4AR/3AM/4/4AC/4/6As/3/2/7/2AA/2BeAXAdAFBG
  'lead in score <= -9': BA//AB/3/7/4/z/5/4AG//AAAQ/4AG/2/8ABACADAr/9AC///+/1/4BQAIAY//A9
  'my turn': /V/8/5//ADABAB/5AEAW///zAR/6AF/+ABAV/+AF/3/0/6AC/8/5/3/VARAG/5/b
  'own score >= 1': /T/4/4/5/5AD/z/2/4AcAF/8AW//AG/1/1ALAB/+/2/9/7/7//ABAB/PAQADAB/j
  'own score >= 10': A1AB/7AB/9/9/8/3ABADAI/+ATACAO/3/9AF//ACAi/3AFADADAC//BAAJAT//A6
  'own score >= 11': Am/+/5AB///3/8/z/5AHAC/3AL//AFAB/9AB/0/9AlAB/9/7/9/7ABA9ADAQ/9A0
  'own score >= 12': ApAAAB/9/8/2AA/7/4AD///7AN/9AG/1/8/7/+ABAb///2/+/3ABAEAnAFAL/6Ai
  'own score >= 13': AhAA/9/3/8/8/3/+ABAEAE/2AGAFAO/0/9/3AEACAb/1/5/+/2/7/+ArACAJACAi
  'own score >= 14': Af/1/4/2AG/9/+/6/6/7//ADAIAFAMAD/z/6/5/5AS/5/6AA/8AB//Ag/6AH/+Ah
  'own score >= 15': AP/8AB/4/4/y/9AC/6/3AK/4/7AAAQ/3/6/2AF/6AQ/5AAACAA/9/6AX/2AFAIAV
  'own score >= 16': AS/3AE/3AB/3/5ACAB/yAKAC//ABAG/7/4/0/7/7AEAD///4/6/8AIAK/0/9/5AS
  'own score >= 2': A3/2/3/3/3/3/1/4ABAZAD/0AW/0AP/6/4AH/3ABA6AAABAA///6/1BQAWAf/+A9
  'own score >= 20': /0/8/8/yAC/+/0/9AI/9AJAB/yAIAR/6/5/rAFAE/sAA//AF/1/7AK/u/x/z/8/t
  'own score >= 24': /j/8AJ/9AC/3/4/+AL//AP/5/6ACAI///y/vAKAD/g/8/8/1/+/8AM/U/x/l/4/e
  'own score >= 28': /aAGAQABAE/9AEAFAF/9AP/9AHAB/0/8/xAG///9/mACAH/6/2ADAJ/V/4/0/1/Y
  'own score >= 3': Bn/8///7/1/+/9/yABAZAF/7Ac/2AG/+/4AE///9BRAA/1/9/2/8/6CGAQAu/6Bv
  'own score >= 32': /bABAB/0AN/0/6AUALAIAN/6ASAVAB/yAJ/5ABAD/qAG/5AD/6/0AK/PAD/v/+/e
  'own score >= 4': B8/8/8/9/3///5/2ABAQ/+/0AZACAM/7/7AK/5//Bc/3/7/3AB/8/5ChASAuAEB6
  'own score >= 5': Br/9AC/2//AE/8/9/4AOAD/zAVABAD/9/9AJ/8AABT/4/7/+//AA/+CWASAyAAB+
  'own score >= 6': BnAA/2/9/1/////1/5AQAA/1AS/9AKAE/6AJ///6BJ/5//AD/4/5/7CLAQAuAHBm
  'own score >= 7': BR///+AC/5AG/6/8/4AIAB/yAY/5AL/8ACAR/2/3A8/5AEAC/9/4ADBtAVAn//BT
  'own score >= 8': A//1/8ACABAC////AFAOAC/0Ad/7AH/4AAAG/0/3Ay/7AA/3/7/+AABbALAgABBL
  'own score >= 9': A8/5/8/3/4/8/9/2/4APACAAAP/2AI/5/7AD/2/6Ar/5AC//AB/3/+BRARAaACA5
  'size of the table''s column-1 >= 1': ATAB/2AA/8AI/6/y/+AeACABAj/7AIABAAAT/5/8Ah/3AD/7/8/9/7AYAjAb/7AX
  'size of the table''s column-1 >= 2': Af///9//AA/7ADAA/6Aa/9/7AiAAAY/4/9AX/4AFAq/1/4/1AEABADA1AWAlAGAv
  'size of the table''s column-1 >= 3': Ap/9///5/6/z/9/1/+/7ABABAJACAQAAAA/1AA/4AZ/7AE/0/z/1//AnADAFADAo
  'size of the table''s column-1 >= 4': AGAG/+/xAA/+/4AI/6/gAKAG/fAL/9/1/5/lAHAC/3AD/9/1AA/+AGAL/i/o/3/6
  'size of the table''s column-1 >= 5': /u/4AQ/9ADAD//AMAP/YAEAH/iAM/vACAC/Z/8AJ/kAD/6/5/6/3AD/r/b/Y/1/j
  'size of the table''s column-2 >= 1': AJAA/3/8/4AD/3/z/9AgAG/3AY/7AQ/2/6Aa/5AEAV/0/+AD/0/7//AQAkAW/+AT
  'size of the table''s column-2 >= 2': A2/4/9/1/7/8/+/0ABAYAD/yAc/4AX/+/4AK/2ABAoAB/6/9/4AEAGBDAeAdACAz
  'size of the table''s column-2 >= 3': A2/6AAAC/4/0//AA///mALABAA/6ANAF/0/n/2ABAZ/2AB/5/2/3/6A6/vAF/4Al
  'size of the table''s column-2 >= 4': ANAEAI/6AA/7/zAGAL/lAQAF/pACAH/6AB/j/3AF/2/3ABAD/4/7ACAQ/j/2ADAL
  'size of the table''s column-2 >= 5': /0/9/9/3/7AHAHAIAB/oAL/4/oAA/m/4/4/rAD/6/t/9/2AJ/8/2AG/6/d/bAI/r
  'size of the table''s column-3 >= 1': /5AA///7ADAN/3AC/7Af/+/0Aa/3AQAD/1Ac/2ADAQ/2///8AB/2/3AEAZAQAC/5
  'size of the table''s column-3 >= 2': AcABAA/2/5AB/3/6AHAkAC/5Ah/2AWAD/3AY/7/9Am/+AA/9AAAA/6ArAaAX/9Aj
  'size of the table''s column-3 >= 3': Ak/4AF/0AF/w/y///9/yAB/2/5/6AT/6/6/rAFACAP/8AG/7/2AEAJAt/0AFAAAe
  'size of the table''s column-3 >= 4': AT/3AN/5/5/xAA///8/hAP/8/sAA/8ABAB/cAF/3ACAD/5AA/4/6/9AL/l/yAFAE
  'size of the table''s column-3 >= 5': ////AL/4/6/6/8/2AC/W//AE/qAH/r/y/1/e/7AE/y/3ADAD/9/4AP/1/m/gAD/8
  'size of the table''s column-4 >= 1': /uAA/3/6AAAA/6ACAFAbAJ/8Ad/+AO/1/1AVAD/3AF/0/4///2/5/+ACAYAUAE/5
  'size of the table''s column-4 >= 2': Ad/6/7/5/6/6AB/+/+AVAIABAe/8AQ/8/1AVAD/+Ap/8/7AE/0/3AFA0AeAcAHAw
  'size of the table''s column-4 >= 3': ArAE/3AB/7/3/4/9AG/xAIAE/+/9AT/zAD/2AG/3AU/8AIABACADAJA2/xACAAAq
  'size of the table''s column-4 >= 4': AVAD/6ABAL/3AC/1AL/iAKAA/k/7AKAF/2/o/5AJ/6/yALAE/8/0/6AS/h/pAJAR
  'size of the table''s column-4 >= 5': /8/9AJAHAOAIAG/5AK/jALAD/n/5/n/0/8/cAAAC/iACAL/4/4/+/9/5/S/k/2/o
  'size of the table''s column-5 >= 1': /3ACAE/3/8AL/zAAAAAcAE//AZ/8AJ/3/8AZ/6/9AS/4/8/3/1/9/8AAAdAUABAJ
  'size of the table''s column-5 >= 2': Aj/1ABAB/4AA/8/1ABARAJ/zAXADARACAAAE/5AFAm/5AG/8/9/1ABAwAcAYADAw
  'size of the table''s column-5 >= 3': AqABAH/1/9/1/7/6/5/3AB/7/6ACAY/8AD/x/6/4AY/2AF/9///0/+Ax/+AC/3Aq
  'size of the table''s column-5 >= 4': AMAE/6//AJ/0AD/3/7/bAN/6/v/6AFAA/y/jAC/6///zAGAC/1AGAAAP/k/k/4AE
  'size of the table''s column-5 >= 5': /sACAI/4/6/5/zAIAJ/nAJAH/lAL/v///4/lAGAJ/l/7AGAJ/9/0AP/p/e/x/3/s
  'size of the table''s column-6 >= 1': /t/0/7/2/2AG/zAB/3AkAF/0Af/8AT/9/2APAB/5AO//AAAD/1AC/7AGAhAQAG/+
  'size of the table''s column-6 >= 2': AhAEAF/1ACAE/8/4AGASAK/2Al/5AZ/2AAAW/7ADAnAD//AB/2/4AFA+AfAc/4Ay
  'size of the table''s column-6 >= 3': Ae///8AD///9///3/6/vAE/7/+AAAT/0/0/0/6AHAQ/6AFAA/zAD/4Ay/8AH/7Ag
  'size of the table''s column-6 >= 4': AM/7/9/2AL/1/y/2AE/VANAA/rABAA/6/z/f/3AJ/4//AI/4/2/6AJAR/k/w/3AJ
  'size of the table''s column-6 >= 5': /5/9AK/1/5AB/z/4/8/WAO/1/f/6/o/z/4/mAI/6/rAEAM/9/x/6AM/q/h/jAC/m
  'size of the table''s column-7 >= 1': AL/1/+/3/1AG/3/3/9Af//ABAfADAK/4//AZADABAZ/6/9/5///3AFAPAeAYAAAM
  'size of the table''s column-7 >= 2': Ak///3/6/6/8/8/7/9AeADABAlADAU/8ADAXAE/3Av/////7/8///4BFAfAbAEA3
  'size of the table''s column-7 >= 3': AiABAGAAAA///////7/2AH/4AI/2AK/1/1/3ABAEAT/8AIAE/5/8/+A0/2AHAIAv
  'size of the table''s column-7 >= 4': AN/+/6/8/+ABAD/1AA/eAK/8/hAA/2/9///i//AI/2/0AL/z/8//ADAT/U/n/5AK
  'size of the table''s column-7 >= 5': /8/+/9AE/8ABAF/4/+/hAM///xAO/rAF/x/eAL/+/sAB/5AC/6AJ/8/y/j/fAJ/l
  'size of the table''s deck >= 1': +p/5//AC/9ATAA/2/1A+AB/7At/9AQ/3/4Ah/+/6/q/6AE/9/0ABAE+XA6AFAC+5
  'size of the table''s deck >= 10': 9lAGAB/5/7AX/x/9AKBoAE/9BdAKBI/3/+A3AG/4+3/0AG/6/5/+AB9GBI/4AA90
  'size of the table''s deck >= 11': 92/1AP/0ALAcAA/8AIBiAOAJBRANA//0/0A1AM/7/LAFALAB/7AAAO9VBJ/9AE+M
  'size of the table''s deck >= 12': +G/7AFAGAQAN/2ABAFBPAQAOBRAKA+AD/2A1AC/3/FABADAH/1/1AB9yBHAA/++R
  'size of the table''s deck >= 13': +eAEAD/9ANAe/6/9ANBKAR/7BEAMBBAH/+AqAG/0/aAB/+AD/+///8+NA+AL/6+z
  'size of the table''s deck >= 14': +yADAL/wATAR/2ABACBIAgAABAAJA4AI/0AoAM/5/k/zAH/zAIABAI+rA8ADAF+z
  'size of the table''s deck >= 15': +9AJAJ/2AEAY/2ASAFBDAtADA/ADAt/0/wAbAP/6/1AIAAAC/x/2AQ/DA7AC/7/H
  'size of the table''s deck >= 16': /h/zAY/vANAD//AOAVA2AkASA9AMA5/1/+AmAI/y/6/2AE/2ADAO///RAlAEAF/Y
  'size of the table''s deck >= 2': 8Q/4/8///2Ao/3//ACCqAG/8Bn/1AR///2CN/7/+/X/2AD/0/+/3/57wCXA3/78/
  'size of the table''s deck >= 3': 7NAC//AC//Az/7/9/3DBAH/3CI/7AZ/8/8CY/+/++6/9/9/1/6/6/46lCuAv/58P
  'size of the table''s deck >= 4': 7JAC/7/4AEAv/y/3/5C7AJ/zCT/8Ad///6CA/3AG+v/4/3AC/1/1AB6aCkAgAI8A
  'size of the table''s deck >= 5': 7f//AHAA//Aq/3/+/7Cc///7CP/6AvAC/2BqAF/4+s/+/5/7AAAAAB6jCMAKAG8G
  'size of the table''s deck >= 6': 7v/6/7///6Ao/1/2AJCSAK/6B7/6At/6/zBWAC/7+pACAIAD/+///77KB2/9/98g
  'size of the table''s deck >= 7': 8Q/z//AAAHAm//AD/6B+AK/1B3/+AzAE/6BL/7/9+lAC/7AD/3/2AK7fBn/9AB8m
  'size of the table''s deck >= 8': 8r/4AI/8AGAc/7/9ANB2AO/6Bu/6A8AC/6BNADAI+tAA/7/3/7/8AH73Bg/zAG89
  'size of the table''s deck >= 9': 9C/6ABAFAHAmAEAGAJBrAEAIBkABBOAFAEBE/6AD+5/0ADAD/9/2//8dBYAC/99c
  'size of the table''s discard >= 1': /T/8/3/3/5AA/8/5/9Ad/9/5ARABAD/5/2AO/8/6/4/////9AD/2/8/WAXADAF/j
  'size of the table''s discard >= 10': AC/4/z/1/w/+AA/yAAAG/u/vAC/y/y/1/7AC/2/+AJ/zAA///3AD/2/6AIAC/3/9
  'size of the table''s discard >= 11': /6AB/vAC/8AC/5/6/4AJ/0/y//AA/y//AEAG/xAH/+AB/z/3/9/9ABAF/5AKAEAB
  'size of the table''s discard >= 12': AF/4/u/2/9AGAA/v/7AC/s/v/3/0/w/1AA/+///6AE/1AA/6/0/1/8/+/+AA/9/8
  'size of the table''s discard >= 13': AC/7/x/5/0AB/1/4/8AC/1/+/7///wAE/z///w/5AC/9AAABAD/8/2/9AHAE/8//
  'size of the table''s discard >= 14': AJ/z/5AD/z/9AA/x/+/8/9/3AE/9/tAB/1/9/2ACAKAB/2/+AC/4/+AHAHAJAH/+
  'size of the table''s discard >= 15': AG/9/u/3/w/9/6/v/0/8/z/5/8/7/lACAFAA/x/8AF/8/y/7//AA/2//AHAMAHAF
  'size of the table''s discard >= 16': AJ///8AC/2AHAE/7/x/7/7/1///3/sAGABAB/7/8AS/9/3/5AF/+//AJ//AE/+AC
  'size of the table''s discard >= 2': /W/9/2/8/4AG/0/3/3AeAG//AX//AN/+/1AO/5AB/z/3/+AD/////8/NAUAKAG/l
  'size of the table''s discard >= 20': AJ/7/vAE/1/+/5///0AF/x///7/w/y/8/1AC/9AGAJAF/t/6/2/3/yALABAHABAE
  'size of the table''s discard >= 24': ATAA/xAF/1AA/5/2/2/U/u/0/V/1/X/5AD/x/y///1/9/4/4AC/1/uAS/k/4/1AK
  'size of the table''s discard >= 28': AV/1/sAA/6AE/8/s/y/L/u/5+2/1/mAAAA/W/q/9AC/z/2/1/8AE/xAW/e/q/4AK
  'size of the table''s discard >= 3': /pACAA///6AH///1/+AQ/o//AH/8/6AC/6AC/5AC/0/2/3AC//AC/+/lAB/9AB/o
  'size of the table''s discard >= 32': Aj/7/9AD/7/7//AB/s/t/s/r/o/u/vAEAH/+/v/6AQ///9ACAB/5/yAu/6AL/4Ab
  'size of the table''s discard >= 4': /o/+/z/9/5ADAB//AAAM/Z/1AL/3/6/5ACAG/9/+/5/2/4AB/6/+/6/jAGABAB/r
  'size of the table''s discard >= 40': Ag/+AA/9/6/3/z/4/p/r/6/1/q/5/0AFAKAOABAGAM/4/5/9AKABADAi/yAS/0Ao
  'size of the table''s discard >= 5': /y/1/0//AAAL/3//ADAQ/p//AE/5/9/6/8AE/1ADAB/2/8/8/+/3AD/iAOAA/4/1
  'size of the table''s discard >= 6': /uAC/2/2/yABAC/5/+AM/m/8AN/3/3/2/6AG/3///5/9/8/9/3ABAD/yAQAFAC/0
  'size of the table''s discard >= 7': /1/4/y/+/7AC/6/4ADAL/n/7AI/x/6/6ABAK/3/+AH/6/0/5/6/6///uAMAF/+/3
  'size of the table''s discard >= 8': /4/0/0/0//AD/8/7ABAJ/q/wAC/8AA/8/4AO/3AC///4/8/7/zAB/z/7ADAC///0
  'size of the table''s discard >= 9': ///9AAAD/2AG/z/0/9AO/q/yAF/9/u/4/+AH/7/6//AD/6///8///7/8ALAJAD/+
  'the table''s column-1: ace-of-clubs': Ai//AH/3AGAD/+AJAJ/xAI/tAA/5/8/3AF/1/7ADASAH/y/0/3/8/1AjAEAY/zAe
  'the table''s column-1: ace-of-diamonds': AUAHAEACAMAH//AH/2/zAE/8AF/7AZ/4/z/7/1AIAT/3AAAEAB//AMAd/xANANAd
  'the table''s column-1: ace-of-hearts': AG/zAJAL/2/vAC///z/k/+AA/s/vAA//AH/4AD/4/+/8AD/y/x/2AEAL/r/1AC/y
  'the table''s column-1: ace-of-spades': AH/3/0/5AG/6AE/+///+AD/0AEAEAT/6AK/7ADAGAH/wAJAJ/wAI/4AGAT//ABAH
  'the table''s column-1: eight-of-clubs': /+AIAMAGAB///+/8/1AcAOAAAPAIAIAI//AB/5AG/1AD/wAE///0AF/x/6/5AO/3
  'the table''s column-1: eight-of-diamonds': /9AHAKAAAE/4/+/z/4ALAE/yAB/9ADAE//AFAI/2/4/vAJ/2AI/3ALAFAUAC/0AH
  'the table''s column-1: eight-of-hearts': /9AI//AB//AFAJ/6ABADABAD/7/8AA/7/xADAG/yAN/5AP/7/6AL/6/9AC/7AMAI
  'the table''s column-1: eight-of-spades': AF/0/zAE/4AI/6/1AG/+/8/6ACAJ/6/7AA/zAEAEAP/yAMAAAEACADAO//AHAHAR
  'the table''s column-1: five-of-clubs': AD/6AG/zAGACACACADANAQ/5AHAAAQACADAD/z/7/7/+/5/9AC/3/7ALAH/+AMAC
  'the table''s column-1: five-of-diamonds': AB/6AO/+AKAL/+AEAD/+AT/5AO/0ARAE/9/7/1AGAW/4AJAAAC/1/2AOAAAO/6//
  'the table''s column-1: five-of-hearts': APAA/9/9/+AC/y/0//AVACAKATAAAV/7//AGAD/zAKAD/1/8/x/6AIAXAMAPAFAX
  'the table''s column-1: five-of-spades': AIADAEAE/3AL/wAG/8/7AA/9/5/6ALAM/x/3AB/9AH/6AB/z/7AE/6AYAAAJABAW
  'the table''s column-1: four-of-clubs': AQ/3APAAAEAH/4AE/+AEAQ/wAFAOAAAKAJANAE//AOAAADAH/4ADAFAXALAIAMAO
  'the table''s column-1: four-of-diamonds': ASAIAIAB/zAK//AL/8/0AM///6ACAFAH/6/9/2/0AEAKAQ/7AF/9/8AL/+AG/5AK
  'the table''s column-1: four-of-hearts': /z/yAPAKAB/9AA//AAAcARAKAZABAV/9/xAJ/6///x/0/6AFAJ/8AG/tAhAP/2/9
  'the table''s column-1: four-of-spades': ABAMANAK/5AO/5/9AAAaAA/3ADAPAOALAFAC//AAATAD/3/7AGAG/3AMAHAV/2AR
  'the table''s column-1: jack-of-clubs': AJAC/9/4/zAP/4/x/+/wAL///7AIAOAF/y/9/+AJASAC/5/0AF/+/yAGAF/5/yAD
  'the table''s column-1: jack-of-diamonds': AcAHAI/1/3AP/0AI/7/zAF/+/9/zAP/6/z/4/w/1AN/0/9/y///+/wAb/3AD/2AG
  'the table''s column-1: jack-of-hearts': //AEAKAKAH//AC/w/0AI/u//AAAL/6///3ACAD/zAU/+AFAE/x/8AEAWAUADAMAA
  'the table''s column-1: jack-of-spades': ANAA/tAE/9/0/7AGAH/v/0/t/u/6/4ACAH/u/3/2///2/0/9AGAIAMAU/vAHANAH
  'the table''s column-1: king-of-clubs': AeAGAL/1ANAQAJ/1/8/xAM/0/6AEAH/3AF/7AD/5AdAH/+AEAAAA/8Ae/xAK/8Al
  'the table''s column-1: king-of-diamonds': AfAHAJ/2AKANAF/+/7/s/7/wACAL/2AI/5/1/1/zAW/2/2/1/6/7/4AwAFAQ/3AW
  'the table''s column-1: king-of-hearts': AN/4/9AG/3AIAKAHAM/k/8/5/z/y//AAAI/1ABAAAQ//AGAFAG/9/yAm/w/9/3Ag
  'the table''s column-1: king-of-spades': AO/6/1/1AFAP/3AI/0AM/9/1AE/zAFAGAL/2/9/5/8ABAKAEAM/5/zALAE/0AE/+
  'the table''s column-1: nine-of-clubs': AOAH/3AGAG/2/3ABAIAA/s/7AH/yAFAKACAQ/v/8AC/4AH/z/v/y//AW/7AQAFAJ
  'the table''s column-1: nine-of-diamonds': AB/1AL/3AF/7/0/zAOAGAD/4/7/3AEAB/6AGAE/6AFAA/0/0AA/8///4AH/3/6/x
  'the table''s column-1: nine-of-hearts': AK/3AOAH/+/1/u/8ABAN//AIAHAG/4AEALAF/z/3ACAF/8/zAGAC/0/9/4/+/+/7
  'the table''s column-1: nine-of-spades': ///5AJ/zAB/+/8/w/2/xAX/1AEADADAD/y/8AL/9AIAAAI///5/8/0AL/7/5AEAA
  'the table''s column-1: queen-of-clubs': ADAA/2/4//ASAKAF/1AWAP/0AP/5AEAL/8ADAFACADAJALAFAD/9AH//AUAA/9/1
  'the table''s column-1: queen-of-diamonds': AF/+/zAK/3APAI/8AOAGAN/2AG/8AC/z/5/xAB/0AG/4/8/zAJAMAN/y/0/y/7/7
  'the table''s column-1: queen-of-hearts': /+ACACAHABAC/zAI/8AUAF/6AL/9AS/yAJ/4/9/6/0ACAGAL/w/x/6/w/3/tAF/r
  'the table''s column-1: queen-of-spades': /pADAI/0/9/9/5ABAPAIAK/2/9AFAQ/1ACAPAO/1/4/+/+/x/2/1/+/o/+/4AK/u
  'the table''s column-1: rank >= 1': Am/7///+///0/5/+/9AJAP/9AJ/+AN/6/9//AA/8Ab/5///4/7/9ABAsAHANACAk
  'the table''s column-1: rank >= 10': AE/0/7AAAG///+/5AC/+AD//AA/7AJAA/3/4/9/5AC/4/+AB/8/7ABAH/3AC//AC
  'the table''s column-1: rank >= 11': AaAE/3AB///3/1/7ACAEAN/0/2/3AM/9/5/6/5AHAF/2ACAB/0/4/9Ag/xAA/+AX
  'the table''s column-1: rank >= 12': AT/0AFAE/6AA/0AF///8/8/4/2ACAEAE///x/1/8/7/5/6ADAG/6AEAO/9AF/5AR
  'the table''s column-1: rank >= 13': BF/2/9/7/+AF/4/7/1/oAHAA/hAF/1/7AA/s/3/0AYAD/3AH/4AHAJBB/v/9/4At
  'the table''s column-1: rank >= 2': AM/+AB/6AB/8/+/4ADAMAO/5APAAAS/8/4AFAAAAAK/9AD/6/9/5ADAMAKAJADAI
  'the table''s column-1: rank >= 3': AP/4AC//AE/6/6/+ACAMAJ/4AM/6AM///7AA/6/7AN/4AA/9/8/6/8AZADAJAEAK
  'the table''s column-1: rank >= 4': AP/6AC/7AD/2/4///+ALAR/7AO/6AJ///4AD///+AJ///8/9/5/8AEATAEAIACAK
  'the table''s column-1: rank >= 5': AV/4/8/9AE/7/6/7ACAHAJ/6AK/7AI/7/5ACAD/9AM/8AE///9AAACAeAAAE/8AS
  'the table''s column-1: rank >= 6': AM/3/7/9AE/1/7/8AEAAAJ/9AG/7AD/4/4/7AD/4AG/9/7/3///3ACAOADAB/7AG
  'the table''s column-1: rank >= 7': AH/2///+///7/4/6AAAFALABAA/6AIAAAB/9/7/+AK/5/+/7/8/5ACAJ/4AB//AJ
  'the table''s column-1: rank >= 8': AMAA/7/////6/1ABACAAAJAAAA/9AIAA/3/1/4ACAA/3AB/6/9/3ADAQ/7/8/+AL
  'the table''s column-1: rank >= 9': AT/6AC/+/9AA/1/4AF/4AK/+AA//ACAC/1/0/5AC/9/5AE/2AC/8/8AS/7/+/6AO
  'the table''s column-1: seven-of-clubs': AMAE//AIAHAAAG/xAH/2AHADAI/9AFAAAM/5/3AL//AB/4/1/zAMAK/8/7AD/6AG
  'the table''s column-1: seven-of-diamonds': /z/2AA/9/3/yAK/x/0AG/7/x//AB/1/zAB/4AB/0AK///8AF///3/9AAAMAG/y/y
  'the table''s column-1: seven-of-hearts': AT/5/0/9AN/6/+/6/y/4/5ADAGAH/9/+/9ADABAOAJAJ/z/z/6ALAIANAGAD/zAN
  'the table''s column-1: seven-of-spades': AQ/z///3AGAIAJ/4/2ALAEADALAAAQAJABAT/u/5AK/2///4AE/3/1ABAXAW/4AK
  'the table''s column-1: six-of-clubs': ASAKACADAJANAF/6/8ANAJ/z///5AG/x/7AS/1/9ADAFAOAI/7AEAMAOADAGAMAE
  'the table''s column-1: six-of-diamonds': /8/3/5/+AF/7/+AJADAMAH/4Ac/+AUAF/0ALAP/4AA/7AQAHAF/xAC/0AUAE/zAF
  'the table''s column-1: six-of-hearts': AP/8/2AIAGAI/1AGAEAD/9AHAN/y/+AJ/8AOAJAMAP/4AA/1/6AL/0APAIAPANAJ
  'the table''s column-1: six-of-spades': AE/yAA/+ALAO/v/x/1AHAAABAG/4/9AAAJ///+/zAD/0AJ/1/6/7/6ANACAP/2AN
  'the table''s column-1: suit 1': Ak/1///z/5AC///0/7/7AI/0AD//AH/4/8/4/3//AW/0/8/5/+AD/6Ay/yAJAGAq
  'the table''s column-1: suit 2': AN/0/4ACAGADAB/3AHAIAR/3AS/3AVAE/z/4ABAAAJ/4/4/2/5AAAJAdABABAAAU
  'the table''s column-1: suit 3': AT/5/7/0AGAA/6/+/3APAK/8AP/5ASAFAC///4/6AK/7AD/9/2AC/4ASAIAJ/5AI
  'the table''s column-1: suit 4': ANAA/5/9AA/5/1AEACAMAG/8AE/3AT/3/9ABAHAAAP/+/+/8/zADADATAIAK/9AN
  'the table''s column-1: ten-of-clubs': /+//AHAKAC/8ABADAG/6AXAHAM/3AAAM/+/3/v/4/0/4/5/zAGAIAN/2/6///+/t
  'the table''s column-1: ten-of-diamonds': AJAK/yAK/xAPAE/+/1AD/r/7/6/6AD/2/+AM/4AG//AH/2AB/2ALAJAF/7AD/zAC
  'the table''s column-1: ten-of-hearts': /0AB/1AJAK/9/6/x/9AO/z/9/6/wAHAFAE/2AH/0/9/8AKAKAB/y/+/5AC/8/4/q
  'the table''s column-1: ten-of-spades': ANAGAG/2AJARAB/1/3AO/9AGAL/x//AJ/xAGAJ/2ACAA/2/4/0AB/8ARAIAUANAM
  'the table''s column-1: three-of-clubs': AH///4AJ/4AJ/w/9/zAKAB/uAT/0AHAGAEANALANAFAJ/x/z/y/6/6ANAFAO/7AA
  'the table''s column-1: three-of-diamonds': AKAHAH/+/3AJ/8ABANAQ/+/uALAAAcAJ/3AVAKAKAC/9/zAAAJ/zAJ/9AVAO/3AD
  'the table''s column-1: three-of-hearts': /4AIACAGAD//AD/yAMACAQALAK//AS/7///5AG/0/tAK/2/6/y/6AA/6/6AC/1/w
  'the table''s column-1: three-of-spades': //ACAI/1/0AFAE/x/0ARAOAAAXAKAHAJ///6/7/zAG/8/3//AC/xAN/3AUABAM/o
  'the table''s column-1: two-of-clubs': /+/zAQ/wAMAK/9/4/0AMAE/2/2/7Aa/+ADAHAO/1/0/7AH///x/yAO/4AF/wAA/3
  'the table''s column-1: two-of-diamonds': AA/2//AAAG/y/8/zAFAdAEAFABAHAKAE/wAHAH///yAG/9/+/3/z///8AM/8AK/t
  'the table''s column-1: two-of-hearts': AOAHAP/5/yAJAKAL/9AA/2/xAB/5/7AKABAK/+/7AM/6AA/4/0ABAAAHAOAI///7
  'the table''s column-1: two-of-spades': /u/3ABAF/z/0ADAG/8AJ/6/0/6AH/7AIAEAG/4/4AB/yAIAL/zALAL/6/1ACAC/+
  'the table''s column-2: ace-of-clubs': ASAEAC/+/6ACAJ/8AJ/zAO/3/7AE/2/zAKACAHANAU/9/7/0/8/8AFAY/+/9/7Ah
  'the table''s column-2: ace-of-diamonds': Ag//AFAJAK/5ACAD/6/7/mAAAC/z/v/6/2/0/6AEAf//ADAFAF/3AHA7ACAcAEAg
  'the table''s column-2: ace-of-hearts': AVADAI/+AMAH/y///y/8/7/6AGAIADAL/5AK/wADAS/4/yAE/9ABALAwACAZ/3Ab
  'the table''s column-2: ace-of-spades': AqAG/5/2AJAA/5//AC/yAFAHAB/zASAH/7AAAHAIAhACAI/2/y/7/1Aq/tAEAAAn
  'the table''s column-2: eight-of-clubs': AD/1AI/4AOAN/3AJ/3AM//AGAH///9/4/w/6/4ALAH/wAL/4AL/4AK/9ACAG/0/7
  'the table''s column-2: eight-of-diamonds': /zAKAMAFAJ/1AG/7ABAB/6/2AEAGAB/6ACAIABAG/2/0AHACAJAB///3AK/5/3/8
  'the table''s column-2: eight-of-hearts': AVAMABAF/6AH/w/0AB/zAD/uAD/uAB/9AAAC/z/+ABAHAGAL/zAKANAKADADAFAO
  'the table''s column-2: eight-of-spades': AOAG/+AK/9/4AD/8APAL/3/+AD/0AB//AAAPAEALAYACAFALAJAGAFAgAHAG/4AL
  'the table''s column-2: five-of-clubs': /v/2ACAF/1/7//AM/1AFAAADAF/8/1AG/4///z/yAC/0/x/+//AA/1/8AG/7/4AA
  'the table''s column-2: five-of-diamonds': /5AJAA/5AAAVAF/w/5AYAI/5An/2AY/3//Al/3/7AcAF/+/5AFAF/7ACAXAN/+AK
  'the table''s column-2: five-of-hearts': /3/9AKAK/4/0/5/2/zAP/+/3AK/1AOABALAB/8AEAE/w/7/8/6/6AL/6AVAP/2AJ
  'the table''s column-2: five-of-spades': AC/5AL//AK/8/+AMAQAgAG/5AO/7AcAA/zARAQ/9AO/6/7AHAC/6/3AEAfAFAFAO
  'the table''s column-2: four-of-clubs': AI/2/0AHAGAA/3AN/1/8AAACAM/6AJAI/5/9/7AEASAI///5AJ/0AFAR//AE/1AI
  'the table''s column-2: four-of-diamonds': AS/4AE/+/3/5AK/5ANAOAIAEAG/2AV/7/vACAF/7AKADAOAE/9/8ANAQALAAAKAK
  'the table''s column-2: four-of-hearts': AZ/3/xAFAK/9/8/4/yAIAIAC/5/+AE/3/yAD/7/5AKAKALAH/6AM/4ATACAE/yAO
  'the table''s column-2: four-of-spades': AD/x/5/x/1AL/vAH/8AHAB/9AIAJ/6/6/y/+/8AGAC/0AGAKAM/yAOAM/4AJ/+/8
  'the table''s column-2: jack-of-clubs': /0AEAB/8///+AE/5ABAD///+AIAFAM///2AC/0/5/rAJAMAC/1AJAK/1/8//AM/y
  'the table''s column-2: jack-of-diamonds': AT/9/7/zALADAA/2/8/9/8AH/vAB/6AM/6/8/vAKAY///2AEAG/2AKAe/6AI/8AR
  'the table''s column-2: jack-of-hearts': /0//ACAH/x/zAGAAAF/5AJ/z/3AH/9AKAI/x/xAE/8AKAC/+/2AL/2/1/8/1/5AB
  'the table''s column-2: jack-of-spades': ADAH/4/6AFAI/yAD/u/r/7/+///+/8/z/8/4/5AG/1AH/y/4AKAF/6/4/vAD/9/+
  'the table''s column-2: king-of-clubs': AZ/5AH///2AD/3AM/9ABAKAFADAL/+AAAJ/3/6AJAT/5ADAK/yAI/7AiAC/6ACAV
  'the table''s column-2: king-of-diamonds': /7/2ABAJAAAFAA/w/2/p/1/y/xAJAF/6/+/yAE///5AK/6/0/2///3/8/p/8AE/9
  'the table''s column-2: king-of-hearts': /8AHAAAIAKAB/9ADAI/8AF/w/5/+/2/2/7AD/9/6AA//AKAF/7AA/vAK/zAB/zAD
  'the table''s column-2: king-of-spades': AQAK/+AEAN/4AIAAAL/q/+/0/oAFAB///z/6ACABAP/2/6/0AAAIAJAd/+AO/2Ad
  'the table''s column-2: nine-of-clubs': AE/0AF/8/9/3AI/w///8APAHAa/2AHAF/7//ALAF/+AH/0AHAA/z/3ARAJAF/yAR
  'the table''s column-2: nine-of-diamonds': AF/9/9/w///4/y/5AK/2/8AC/4/xAA/7/x/2/+/5ACAKAJAA/8/2//AaAE/7AFAR
  'the table''s column-2: nine-of-hearts': ANAF/1/1/3AH/4ABAD/6/+AK/3AGAN/6/6AIAIAGAM/wAL///3AI/6AM/4AIAKAH
  'the table''s column-2: nine-of-spades': AE/x/8/yACAM/uAAAF/+AEACANAIAB/8AEALAM/7AZ//AN/yAIAI/+AGAPAPAAAH
  'the table''s column-2: queen-of-clubs': /4ABAM/5ACAC/6/+AKACAIAJAL/1AJ/7/xAM/6/zAQ/1/5AB/1AB//AOAMAGAHAO
  'the table''s column-2: queen-of-diamonds': /0/1/6/4AJ/+/+AI/8AVAMAGAD/8AD///6AOAB/z/z/2AFALAG/yAD/0AG/0/2/v
  'the table''s column-2: queen-of-hearts': //ANAH/0/7AL/yACAHAI/4/2ABAKALAD/9AR/7/8AD/x/x/7/6AG/3/5ALAK/9/7
  'the table''s column-2: queen-of-spades': /uAL/6/4AB/3AC/z/u/qAH/+/1AG/5/y/3//ABAF/9/1/w/1/9/6AL/1/2/oAM/5
  'the table''s column-2: rank >= 1': Ao/6///4AC/2/3/7/8ADAI/4AH//AL/4/8/4/9/8AU/4/8/9/+/7AAA+AHAL/+Aw
  'the table''s column-2: rank >= 10': /+/7AB/+AF/4AB/+/4AG/+AB/7AE/6AA/4/yAB/5///7/+/3/7/7/8/8AC/2/5//
  'the table''s column-2: rank >= 11': ACAC/+/1///2/4AD/5/5AE/9/zABAE/2AA/6AA//AA/8AC/9//AB//AR/z/4AGAE
  'the table''s column-2: rank >= 12': AJAC/7/2AEAB/9ADAC/2/4/6/+/8/+/0AA/2/4/9/7/9AC/+///1/4Ac/tAEABAI
  'the table''s column-2: rank >= 13': Ao///3/4AD/5ACAB/1/m/4/1/uAE/s///y/0/y/1ASAGAB/2/5/8/8A+/n/9//Au
  'the table''s column-2: rank >= 2': AG/5AA/6/+///9/7/8AIAI/6AP/6AN/5/7/8/6/+AG/9/9/4/8/6/8ARAHABACAG
  'the table''s column-2: rank >= 3': AO/9/9/8/7/2/5/4//AJAP//AK/7AH/4/7AA/9/7AI//AC/4///4ACAYAFABACAM
  'the table''s column-2: rank >= 4': AJ/+AD/5AC/9/6///+ALAN/5AQACAI/4/4/+/+/6AA/8AB/4/4/9/+AXAEAEADAD
  'the table''s column-2: rank >= 5': AG/3AC/+AA/8/6/9AAAOAM/9AQ/6AMAA//ADAC/6AE/3AA/9/7/9/8APAHAHAF//
  'the table''s column-2: rank >= 6': AJ/4/+/9/9/6/8/7ADAJAI/5AGAAAG/4/9/+/+/8AB/3///+/7/9/8AS/+/8AAAE
  'the table''s column-2: rank >= 7': AM/+AB/6/8/+/9/8AC///8/+AJ/7AC/+/3AC/5/9AA/5AD/3/6/5/7AYAD/9/+AL
  'the table''s column-2: rank >= 8': AO/9/9/1/6AA/6/5AD//AA/4AJAB/+ABAB/3AD/8AC/3/8/5/6//AEAT/9AF/+AL
  'the table''s column-2: rank >= 9': AG/5AC/8/7AD/4/3AF/9AG/7AE/3AE/4/7/6//ABADAB/9/7/5/1/7AU/+ABAFAM
  'the table''s column-2: seven-of-clubs': ALAIALAL/+AFAKAE/4/9AD/1/9AC/9/y/6AI/3/+/3ACAQAIAA/x/7AFAM/4/0AF
  'the table''s column-2: seven-of-diamonds': /2ALALAEAB//AC/yANAQAD/5AJ/7AmAJ/3AQ/9/zAN/+/zAJ/zABAJACASAP/2AH
  'the table''s column-2: seven-of-hearts': ACAJAI/0/7/6AJAH///3/xAF/0AH/vAMAM/z/vAN/t/7/z/9AGALAH/r/0/7/6AB
  'the table''s column-2: seven-of-spades': AL/y//AGACAN/xAN/7//AEAFADAHAHAKAK/z/x/1AA/8/+AF/+/8AHAWABAPAOAF
  'the table''s column-2: six-of-clubs': AXAIAMAKAI/7/x/7ADAGAFANACALAQALACAAAGAEAS/0AQ/0/6ADAMAVANAK/4AQ
  'the table''s column-2: six-of-diamonds': /5//AB/0/8/7/z/8AC//AY/7/8/wAI/8AG/+AF/z/w/w/0AGAB/1AA/0AA/o/3/s
  'the table''s column-2: six-of-hearts': AU/5/9ACAKAAAE/1AD/8AT/1AJAIARAA//AD/2AO/9AMAEAD/y/9/5AK/5APACAC
  'the table''s column-2: six-of-spades': ADAEAF/1ALAF/w//ADAQAGADAR/9AIAHAAAH/tABAE/3/+/zAHAK/+/0AR/9/+/1
  'the table''s column-2: suit 1': Aa//AAAD///+/8/5ACADAE/5AMAAASAC/////5/7ARAD///9AC/9ACAZAAAGAJAa
  'the table''s column-2: suit 2': AW/2AA/2//AB/9AAAGAFAJAAAIADAQAA/3/+AG/+AQ///5AB/2//ADAkACALACAf
  'the table''s column-2: suit 3': AT/3/3/z/2AD/8AA/+ACAF/0AHAA/9/9/2/7ADAEAU/4/2AEAB/0/3AcAJAA/5Ab
  'the table''s column-2: suit 4': Ap/5AFAA/+AB/5/5/4/8AP/3AJABAN/2/+/5/2AEAG/3/8/5/4/6/5Ar/+AF//Ae
  'the table''s column-2: ten-of-clubs': /3AHAE/w/1AF/0/5AJ/9AGAE/7ADAEAL/3/7/4/3AB/1/4AA/4/5///7AM/8AE//
  'the table''s column-2: ten-of-diamonds': ANAMAC/y/0AI/x/6/4ABAHAIAJ/+AG/yAL/vANAD/9/9/5AM///xAOAM/5/vAAAK
  'the table''s column-2: ten-of-hearts': AU/7/+/yANAO/8/7/w/9/1AF/9/9AI/+/w/+//AMAD///uAE/1ACABAHADAEAAAB
  'the table''s column-2: ten-of-spades': /7ADAK/8AA/4/1AB/9ASAG/xAK/w/8/3/zAIAA/4AK/2/1AE/1AD/8/xAWAE/yAG
  'the table''s column-2: three-of-clubs': /4AE/zAC/9AC/1/4/7/tAJAAAAAIAQAL//AG/4AB///3/yAK/1/5/yAN/wAEALAC
  'the table''s column-2: three-of-diamonds': APAKAIABACAOAF/w/+AIAI/9ADAJ/7/6AKAK/7AIAM/yAFADAAAIALATAFAIABAS
  'the table''s column-2: three-of-hearts': ASAL/3/w/9AR/zAIAAAIAF/xAPAKAL/wALAJAB/zAB/6AJAMAJALAJAQAEACABAF
  'the table''s column-2: three-of-spades': AaAC/6//AMABAB/1AHAH/6/2ADAGAK/3//AHAC/1AV/2/1AGAH//AAAYANAKACAK
  'the table''s column-2: two-of-clubs': AQADAB/xACASAI///+AIAE/4AG/xAN/9AGAK/uAGAL/5/wAGAA/0//ATAVAIAMAV
  'the table''s column-2: two-of-diamonds': //AM/+/8ADAG/yAEAQALAD//AP//AVAIAKAf/8ADALABAJ/5/8AL/4AOAOAT/+AE
  'the table''s column-2: two-of-hearts': ///7AF/3/7/7/1/7/4AcAQAOAA/0/3/3/2/9ALAH/+AA/7/9/6/0/7/yAIAB/+/o
  'the table''s column-2: two-of-spades': APAEAL/4/6//AF/0/3ABAF/9AOAFAM/+/wAa/y/2ASACAE/5ABAIAIALAFAF//AH
  'the table''s column-3: ace-of-clubs': Ag/+/5/4/3AN/4AF/9ABAH/+/4AB/8/4AH/1ABAAAkAK/8//AJ/9ABAxABAGAFAU
  'the table''s column-3: ace-of-diamonds': Ak/+AD//AMAI/0AG/2/zAOAG/8AG//AF/zAHAD/zAOADAM/8AK///3A1AGAYADAr
  'the table''s column-3: ace-of-hearts': AeAMAAAIAJ/4/7AD/9/qAB/t/4/9/9AE/6/5AIAFAO/0/y/7AGACALAy/8AN/0Aj
  'the table''s column-3: ace-of-spades': AWAIADAKAH/6/vAC/6/3AA/8/1AGAI/5AE/3AFADAP/4///0AC///7AuAJAHAIAf
  'the table''s column-3: eight-of-clubs': AYAG/7AL/+AEAG/yADAFAN/+AH/4AQAJAB/7AG/6AN/7AKANAFAAABAKABAOAIAP
  'the table''s column-3: eight-of-diamonds': AIAKAF/0/1AAAGAK/yAFAEAIAA/3AG/0/6AH/w/3AI/x/+AM/7AK/9AKAEAW/2AM
  'the table''s column-3: eight-of-hearts': ARAJAR/2/2AEAF/4AN/9AB/y/9/+ABAI/9ANAD//ARACAR/z/+AAARAh/6AUAIAX
  'the table''s column-3: eight-of-spades': /4/y/zAI/7ALAC/8AHAEAI/zAA/6APAL/2AKAFAE/6/1/+/+/3ACAM/+AE/9/zAK
  'the table''s column-3: five-of-clubs': AFAKAL///z/6AI/3/4/6/8AEAKAJ///7/1AJAEAIAD/0ADAG/7/3AFASAKAPAGAF
  'the table''s column-3: five-of-diamonds': AMAG/6/8AHAAAE/zAHAWAD/xANAEAdAJ/5AT/9/zAP/6AA/9AA/8/3AIATASAGAH
  'the table''s column-3: five-of-hearts': AW/3/4/1/5///3/7AD/x/xADAFAA/8AKAHAJANABAS/3ADAK/wALAHARAFAJ/7AO
  'the table''s column-3: five-of-spades': AEAH/1/8///9ADAC/wAZABABAI/yAF/3/3AG/yAHAM/0AD/4/0AGANALAYARAMAM
  'the table''s column-3: four-of-clubs': /u/+AOAM/0AJ/3/7/9ACAJ/+/8/0AN/z/9AL/7AD/6AFAHAL/x/9AN/tAN/2/+/t
  'the table''s column-3: four-of-diamonds': AL/0AQAK/6AHABAE/2ANAKAKAKAJAO/4ALAUANACAI/4AI/3/+AGAHAFAJ//AIAT
  'the table''s column-3: four-of-hearts': AGAMAJAHAMAQ/vALAFAcAK/zAK/9AY/8//AO/4AG//ACAGAIAG/5/y/7AIAO/8/5
  'the table''s column-3: four-of-spades': ACAFAQACAG/+AB/4ANAQAF//AE/4AM/y/4AC/7/1/t/x/7AMADACAK/t/7/1/z//
  'the table''s column-3: jack-of-clubs': //AEAN/6AG//ADAB/2/6AAAC/7/5ANAE/0/3AAAHAJAI/+AA/+/0/4AIAD/1AE/4
  'the table''s column-3: jack-of-diamonds': AE/y/7AA///y/6/2/y/8AB/3/2AH/6AD/5/7/3AC/1/8/4/y/xAKAA/9/w/6/6AA
  'the table''s column-3: jack-of-hearts': AE/1/8ABAJABAB/+/z/w///3/uAE//AB/+/t/uAM/9/4AI/1ABAG/8AE/m/tAKAB
  'the table''s column-3: jack-of-spades': /t/8/+/5/2AG///7/+AFAHAF/9AF///9/3ACAIAF/v/0ABAGAG/+/3/2AF/wAB/v
  'the table''s column-3: king-of-clubs': Ah/5AMAF/5/+/2/xAB/x/vAB/s/8/hAG/v/q/5AOAC/2AG/1/9AF/9AX/kACAJAM
  'the table''s column-3: king-of-diamonds': ATAJ/6AGAH/xAI/2AK/l/5AI/q///u/1/u/w/7AL/3AA/y/3AAAKAEAV/v/z/3AR
  'the table''s column-3: king-of-hearts': AU/zADAEAI/4/+/9/7/+/9/3ACADAEALADAK/4AKAI/7ADAF/yAG/+AnATAVAJAV
  'the table''s column-3: king-of-spades': /+/0AI/1/x/wAH/w/+/z/5AF/q/+/2AK/8/jAGAN/2/5/5/0/8/6AJAA/w/m/zAM
  'the table''s column-3: nine-of-clubs': ALAG/3AMALAQ/6/x/5/6/+/zAE//AGAH/3AAAG/9AJABAC/7/1AH/0AaACAU/9AM
  'the table''s column-3: nine-of-diamonds': /7/9/7AAACAK/vAKAFAJ/3AJ/z/7AHAL/9AH/5ACAO/0/4AN/1AA/7AAAPAJ/0AK
  'the table''s column-3: nine-of-hearts': AHACAH/0AD/3AI/0/9AF/+AE/9AO/sACACAC/6/+AC/3AB/8AL/1/0AK/7AI/2/6
  'the table''s column-3: nine-of-spades': AO/+AQAG/8AIAB/0AQ/9AI/5AB/5AFAA///zAH/+/9ACABAM/1/yACAL/9AK/4/8
  'the table''s column-3: queen-of-clubs': /+AL/1///3AP/z/z//AM/6/y/5AFAJ/2/8AA/8///7/7AKAC/8AL/4AA/8/5AI/4
  'the table''s column-3: queen-of-diamonds': /9ALAG/9AHAG/3/v/w//AJ/vAKAMAI/yAKAQ/3/1/v/6/z/4/1/3AA/5AH/5AM/1
  'the table''s column-3: queen-of-hearts': AK/zAMAD/1AM/yAIAMAaAD/9APAFALAMADAOADAHAGAG/8AA/xAJALAAAUAXAGAB
  'the table''s column-3: queen-of-spades': /9AGAJ/0/9//ABAMACAQAO/yAIAIAQAK/+AIAC/6AM/y/3/3/z/0/9AFADAK/0AH
  'the table''s column-3: rank >= 1': AX/5/+/+AB/1/4/+ADAJAO/8AI/9AL///7/6AA/6AQ/8///9/6/8ABAjABAEABAg
  'the table''s column-3: rank >= 10': AO/4/+/6AB/v/y/3ABAEAG/zAG/8AJAA/8/8/6ACAE/+///8/1/8/8Ad/+/+//AZ
  'the table''s column-3: rank >= 11': Ai/7ABAB///+/7/0/3/zAH/7/v/8ACAC/6/w/3AEAJ/4AD/0/+/7ACAd/v/4/7Aa
  'the table''s column-3: rank >= 12': Ai/9AA/zAEAFADABAG/x/9/1ABAH/3/4AE/4/5ACAIAD/4AE/9AFACAd/5////AV
  'the table''s column-3: rank >= 13': A7//AK/7//AB/z/7/z/h/s/3/nAB/wAAAF/g/7/+AW/3AD/9/3AA/1BF/uAG/+Am
  'the table''s column-3: rank >= 2': /3/+/8/3AB/9/8/9//ALAR//AL//AM/9/6AD/+//AB/5/8/4/8/8AA/zAEACAC/4
  'the table''s column-3: rank >= 3': /+/9/+/7/8/5/9/+ABAKAG/6AOAAAM/4/4ABAB/9AB/7AA/4/7/3//ADAG/+//AA
  'the table''s column-3: rank >= 4': AD/5AD/7///8/4/6/8AJAE/+AG/+AH/8/+AD/8///8/8///4/6/+/9ACAE/+/8AD
  'the table''s column-3: rank >= 5': AF//AA/7AE/9/5/8/8ADAG/4AKACAI/8/5AC/6//AF/9/////3/8AAAJAHADADAD
  'the table''s column-3: rank >= 6': AI/4AD/4AA/9/6/9/+AFAI/9AHADAG//AAACAD/6AD/4/7/8AA/7/+ACABAEADAF
  'the table''s column-3: rank >= 7': AG/6/8/5///6/6/9ACAKAF/9/+ABAM/2/8///+//ABABAC/7/3AAABAMADABACAJ
  'the table''s column-3: rank >= 8': AU/8/9/4/+/y/2/+AF/6AK/9AC//AG/9/8/5/4/8AL/5AC/7/5AA/9AZ/4AFAEAW
  'the table''s column-3: rank >= 9': AK/6/6AB/7/6/1/8/+ACAN/5AK/7AB/1AB/5AA/+AE/0/9AC/9/8/+AP/8/+ABAJ
  'the table''s column-3: seven-of-clubs': //ADAK/3/y/4/z/vAJAOABAHAHALAO/7/8AH/1AMAB/3/6/1AF/4AKAB/5/1///t
  'the table''s column-3: seven-of-diamonds': AUADAN/6AO//AF/7/4/9AKALAL/8Aa////AMAKAEAc/v/0ACAEAEAOAKAMAKAGAL
  'the table''s column-3: seven-of-hearts': /1//ACAKAHAM/+/0/0AR/2/z///1AD/z/5AF/4AIAE/8/6/0AF/x///xACAOAF/9
  'the table''s column-3: seven-of-spades': AH/z/zAB/2/2/5AA/wAK/z/s/4/6/1AC/+AIAMAH/9/yAE/+/2AD/9/9/4/7/0/0
  'the table''s column-3: six-of-clubs': AE/2/8AK/3/8AI/0AAAVAMAFAQADAVAI/1AA/z/+AN/1ANAGAJAFAEAEAHALAL/9
  'the table''s column-3: six-of-diamonds': AC/4AN//AA/6///z/7ALAR/0ABAIAP/3AAAJ/0AC/8ABAH/5/xADAD/+AH/7AM//
  'the table''s column-3: six-of-hearts': AJAD/+AH/y/+AGAA/1//AAAJANAFAG/7AH/6/8/1APADAC/2/w//AIAbAOAQ/2AS
  'the table''s column-3: six-of-spades': /3AIAPAG/0AK/8AJ/4AB/2ACAC///1AC/+/9AL/0/+AFAF/9/1AJ/+ADAJAIAMAD
  'the table''s column-3: suit 1': AT/0/6AA/9/7/9/zAHAEAH/2ACAFAFACAB/+/7ADAR/0/7/2AC/3AAAUAGAL/6Aa
  'the table''s column-3: suit 2': AY/0AH/1/7///1AFAIAEAM/8///6AK/+/8/9/5ABACAA/4/6/4ABAGAR/9AAAFAd
  'the table''s column-3: suit 3': AL/8AJ/5//AA/7//AD//AP/4AQ/+AZ/3/9AC/3AEAR/1ABAA/2/7ABAiACAOAAAJ
  'the table''s column-3: suit 4': AVAD/9AAAC///4/7AFAEAH/+AJ/9ARAEADAAAB/7AJ/zAE/3/5ADAFAKAGACAGAT
  'the table''s column-3: ten-of-clubs': /8ABAKAJAB/7AK/1/2AS/x/xAKADAFAB/zANAF/3AL/5AG/5AEAJAJAFAMAFAKAS
  'the table''s column-3: ten-of-diamonds': /2/8AIAK/5AL/6/7/0/5AGACAA/6/0AO/vACAK/2ACAE///7/6AA/5/yAB/2/6/7
  'the table''s column-3: ten-of-hearts': /8/3/xAIAA/xAC//AMAY/7///+/y/5/9AE/+AHAH/2AE/5/8AMAHAJ/4AFAH/1AG
  'the table''s column-3: ten-of-spades': /6/5/5AA/3AFAA/w/4AAAC//AD/yAJAJAGAC/3/y/9/1/0/3AFAC//AL/+ADAB/7
  'the table''s column-3: three-of-clubs': ABAL/4/6ANAQ/v/zACAN/3/2AHAM/7/+ADAXAG/8AI/6ACAEAGAAAOAHANAUAHAT
  'the table''s column-3: three-of-diamonds': /4/7/3/yAB/4/5ACAG/9AU/3/9AGAB/5AB/xAAAJ/o/3/1/0/2/6///s/7/s/z/m
  'the table''s column-3: three-of-hearts': /5AIAE///7/6AKAIAGAMAEAEAO/+ANAL/3ABAB/zAEAH/3//AJ/5/3/tALACAG/y
  'the table''s column-3: three-of-spades': AS/8ALAFAJAEAGAHAMAIAA/4AO/zAD/z//ADAI/7AQAEAJAL/4AHAJAfANAG/9AT
  'the table''s column-3: two-of-clubs': /zAGADAEAC/q/4///+/9AF/6/6AE/wAAAH//AOAB/r/+/1AG/6/+///n/o/w/3/n
  'the table''s column-3: two-of-diamonds': AL/7/3//ACAEAF/5APASAd//ATABAr/0/5AK/9//AI/vAPAM/1ALAO/+AQAGAH/6
  'the table''s column-3: two-of-hearts': AC/5//AFACAO///0/0AcAI/xAMAAAV/8/5AS/3AJAF/8/8AI//AM/3/uAcAQ/8AB
  'the table''s column-3: two-of-spades': /4/+/3AEADAB/v/5/7AeAKAEAM/5AX/0/+AU/8AAAG/2/2AM/3/1AC/wAoAL/3/2
  'the table''s column-4: ace-of-clubs': AZ/y/7AKAE/wAK/yAM/5AI/xAA/2/4AH/7/oAN/4/6/8/z/7AI/+AHAT/sAEABAO
  'the table''s column-4: ace-of-diamonds': AX/yAAAJ/z/5AFAD/1/f/wAE/q/0/sAEAB/s/1ADAI/2AG/8ALAIAAAg/nAHAGAb
  'the table''s column-4: ace-of-hearts': AM/6AMAIADAR/4ADAJAKARAEAGAMAD/8/0APAAADAa//ALAC/5AKAAAdASAN/7AS
  'the table''s column-4: ace-of-spades': AYAAAE/wAD/4/7/0AF/zACAB/wAJ/z/1AB/2/vAGAQ/wAC/z/3/5/+AJ/3AE/9AA
  'the table''s column-4: eight-of-clubs': AQACAFAD/z/8/5/+/1AHAH/6AM/4AJ/9/9AMAOAJAT/x/2/z/+/1/2AYAO///yAS
  'the table''s column-4: eight-of-diamonds': AN/8AOAIAOAH/9/5/7/8AJAE/+/8ADAF/9AGADAK/7AB//AD/x/2/2/7ALAAAH/8
  'the table''s column-4: eight-of-hearts': /mAG/y/4AI/1/5AI/5AmAE/vAeACAKAJAFAP/8/+/zAI/z/1AAAL///lAP///+/z
  'the table''s column-4: eight-of-spades': APADAGADAC///1AA/4//ADAE/8/4AOAJ/6/9/5AHAB/3AB/z/yAF/4AR/8AG/1Ab
  'the table''s column-4: five-of-clubs': ARAC/6/+/7AP/0ABANAUAZAFAJ/2AN/yAJAS/7ALAHACAMAM/3/9ABAJAQAW/9AX
  'the table''s column-4: five-of-diamonds': /8/8///+/6AJAK/z/5///9AJ/7/6/1/x/w/4/5/2/2/z/wACAMABAB/5AFANAF/7
  'the table''s column-4: five-of-hearts': /+/2/6/0/1/4/6/0AK/3AJ/4/z/8APAH/0/4/2AFAG/3/7AJ/9AJAFAB/8/xANAC
  'the table''s column-4: five-of-spades': AUACAL/z/1APAI/x/1/9AK/zAKAIAA///+/2/2/zAX/7/7AG/yAIAJAM/8ARAMAF
  'the table''s column-4: four-of-clubs': AF/+/zAJAKAE/9AEAAAL/z/6ATACAN/xADAOAF/4AS/y/1/z/5/1/z//AKAIAK/5
  'the table''s column-4: four-of-diamonds': ABAH/1/+/6/9/2AI/8AA/+AA/5///5ACAC/7AD/5/6/2/4AJALAB/2AAAL/7/2AK
  'the table''s column-4: four-of-hearts': AC/zAK/yAOAEAJANASACAO/0AF/6/x//AFAG/4ALAOADAF/6AH/3/9AI//ABANAG
  'the table''s column-4: four-of-spades': /qAGAH/6AB/5/5/4/9AXATAEAEAEAP/x/3AJ/vAC/0AB/1AJ/1/x///s/+/5/7/0
  'the table''s column-4: jack-of-clubs': /0/4/yAJ/6AEAL/t/1/8/6/6/4//AA/8AA///y/9/5/7/9///2/y///w/4/7AG/0
  'the table''s column-4: jack-of-diamonds': AK/9AP/8/3/0/wACAA/4AO/0/0/+AH/2///+/3AA/9AFAC/6/xAA/0AJ/u/0AFAM
  'the table''s column-4: jack-of-hearts': /3/7AG///0/8ABAE/7AQAM/5ACAE//AEAIAAAN/5//AFAJAH/3/7AH/4/3/3AIAB
  'the table''s column-4: jack-of-spades': /9/6AM/0AD/3/4AKAGAFAI/yAJADAIAJ/+/8AAAL/8/4ALAGAJ/0AL/2///6ACAF
  'the table''s column-4: king-of-clubs': AQ/7/y/+AHADAF/z/z/4/oAD/8AE/9///0AJ//ALAS/v/1AG//AI/5AdAAACAEAX
  'the table''s column-4: king-of-diamonds': AX/8/6AB/7AAAHABAA/+/6/w/+/4ACAMAE/6///7AM/9/8/6/4/y/zArACAJ/yAc
  'the table''s column-4: king-of-hearts': AfAJ/+/3AH/6/w/w/8/h/2AC/0/6/z/8AK/iAL/2AN/9AG/5AKAJ/6AU/v/x/8AW
  'the table''s column-4: king-of-spades': ATAE////AAAL/1/0AL/4///u/wAD/q/8AI/zAIAFAP/6/8ACAFAFAKAn/vAOAKAN
  'the table''s column-4: nine-of-clubs': /8/x/7/5AMAO/x/3AM/+AGAF/8AJAEACAD/2/1AAAC/7AC/9AL/y/6/v/4/3AJ/9
  'the table''s column-4: nine-of-diamonds': AI/8/1/6/xAHAKAD/w/2/4AF/9AMAOAMAD/1/z/3AC/5/6/6AL/x/zAD/5AM/zAB
  'the table''s column-4: nine-of-hearts': AF/z/1ADAK/zADAO/4/kAE/1/8AG/8AK/8/uAAAD/r/3AK/2/6AC/2/4/z//AL/3
  'the table''s column-4: nine-of-spades': ARAKAAAA/2/9/5/xAE/8ACACAJAKABAD/3/z/5/7AQ/6AHAHAM/4ADASAC/+AAAA
  'the table''s column-4: queen-of-clubs': AB/6/+/2ACAE/+ABAKADAL//AFAJ/7/1AB//AD/yAG/1/zAM/yAKAL/3AAADAE/+
  'the table''s column-4: queen-of-diamonds': /fADAG/zAIAC/9/8ABAfAQ/+/6AFAF/3/zADAC/5/h/4AA/9/4/y/z/bAQABAN/o
  'the table''s column-4: queen-of-hearts': /2AB/9AEALAC/+ACAKAI/7AF/5AC/1/z/6/+/8/7/6/4/1/+/4ABAK/x/5/x/8/x
  'the table''s column-4: queen-of-spades': AQAL/+ADAAARAC/5/zAiAP/3AN/0AU/+/6AM/1ANAWAJALAM/6/4/3AVAQAZAAAI
  'the table''s column-4: rank >= 1': AZ/4AB/5AB/z/7/6ABAHAK/+AI/7AM/7/4AC/+/7AQ/8AA/+/8/7//AsABAE//Ah
  'the table''s column-4: rank >= 10': AJ/9AC/9/+/3/9/4AD/5/1AD/9/4/8/6/8/0AF/5AE/3/8/3/2/7/+AZ/5/3/8AH
  'the table''s column-4: rank >= 11': AQ/4/6AEAH/4/+/3/5/5/+/7/4AF/4/2/8/yAGAFAJ///4/2AAAAABAX/0/9AFAJ
  'the table''s column-4: rank >= 12': Ae/6/5/4/5/3/6AA/7ABAD/y/+/6/3AE/z/+AAACAKAD/0/9/1/1AHAd/4AB/3AY
  'the table''s column-4: rank >= 13': BBAAAE/y/2ACAC/4/5/X/2/5/y/5/qAGAB/yAAAGAf/3AC/4//AF/zBf/lAB/0BB
  'the table''s column-4: rank >= 2': AD/6AD/5AD/1/9/9//AGAM/9AL/9AN/+/+AJ/9/5AL/7AE/4/7/4//ANALAJADAI
  'the table''s column-4: rank >= 3': AO/+AE/5AC/5/7/9ADAHAN/9AM/+AK/4/4AF///+AM/5AC///8/9/+AVAKAE/9AS
  'the table''s column-4: rank >= 4': AK/6AB/5AB/1/+/+AAAJAK/6AK/6AK/+/6AD///+AL/5/9/9/4/8/9ARAEADAAAI
  'the table''s column-4: rank >= 5': AW/+AB//AA/6/9/8//AGAO/+AL/9AN/6//AA/8/8AO/7/9/3///4//AiAB///+AY
  'the table''s column-4: rank >= 6': AK/5AD/6/9/8/7/5/+ADAJ/4AK/9AC/7/+///8/+AK/3///4/9/8/+AX///+/9AJ
  'the table''s column-4: rank >= 7': AL/8AA/3/+/3/8/+AFADAI/9AF//AE/3/+/4/7ACAM/3/7/5AA/9/6AZ/5ADABAO
  'the table''s column-4: rank >= 8': AI/8///4AB///6/4/+AEAC/4AF/+/9/8/7/5/7/6/+AAAA///2///7AF/5/+ADAA
  'the table''s column-4: rank >= 9': AI/5AD/3AF/5/6/5/6AE//AC/1///7/5/7/8/7AEAF/5AA/9/5/8/5AW/5/9/6AH
  'the table''s column-4: seven-of-clubs': AQ/9AMAD/z/9AEAJAG/6APAFASAIAN/5/1/7/vAHALAD/vAA/+AD/9AHAHAFAHAN
  'the table''s column-4: seven-of-diamonds': AG/5AEAJ///5/6AB/0AJAJ/4AUAHAIAA//AU/z/5AO/xACANAK/0/xAOANAIADAU
  'the table''s column-4: seven-of-hearts': AH/zAAALAMAI/5AKAJAGAU/0AFAAASAD/3/5/0/4AO/1/3/4AL/7ABAEAH/8/1AQ
  'the table''s column-4: seven-of-spades': /2/9AQACAN/7AB/2/5AHARAAAKAKAI/+/6AP/7/4AJAH/0/6AJAGAN//AXAG/3AD
  'the table''s column-4: six-of-clubs': /7ABAFAD/3/5AB/z/9AEAB/yALANAI/8/3AQ/3/2/+/v/yAA/4AF/4AIAZAUAH/6
  'the table''s column-4: six-of-diamonds': AG/8ABAG/////1/+/9AK/9AJAJALAD/3/vATADACAR/9AO/8ABALANAXAVASAAAH
  'the table''s column-4: six-of-hearts': AA/yADAF/8AT/5AD/3AKAG/vAXACAc/2/4AD/+ACAP/+/2AIAL/+/1AFADAQADAU
  'the table''s column-4: six-of-spades': AC/1/4/3/2ANAH/1AGAKAU/6AR/7AX/7/xAHAP/7AP/0AC/4AHACALAYABASAJAU
  'the table''s column-4: suit 1': AG/2/9/6///9/7/3ACAFAE/1AI/1ACAB/1/+AEABAP/8/+AB///+/5AYAHAIAEAV
  'the table''s column-4: suit 2': AT/8/+/3/5AA/2ABAD/+AI/0AE/6AL/0/1/5ADABAPADACAA/9/8/+AkAGAK/9AW
  'the table''s column-4: suit 3': AH/3/+/4AD////AB/3ALAQ/2ABAFAP/1AE/7/6/4AD/4AI/3/2/7ABAM/+/8AHAH
  'the table''s column-4: suit 4': Ac/6/+/5/7ADABAFAD//AE/5AC/3ALAB/7/6AE/8AOAAACAB/7/5/+AiAHAL/+Aa
  'the table''s column-4: ten-of-clubs': /4/5/9AH/2AIAH/x/+AAAA/+/4ANACAK/9AFAK/5/6AAAO/7/2/4/5/s/5AC/3/v
  'the table''s column-4: ten-of-diamonds': AN/3AL/z/0AP/2/8AOAGANAJAQAJATABAIAG/7AEAJAI/yAAAG/y/5/8AEAM/9AM
  'the table''s column-4: ten-of-hearts': AOAKAQ//AI/+AB/1/9ATAAAMAL/0AD/7ADAM/0AF/9/z/z/3ADAFANALAO/9/y/+
  'the table''s column-4: ten-of-spades': AJ/z/2AJ/3ACAH//AD///6AA/1ALAGAL/vAHAA/+ADAFAOAA/9ACAD/+AHAKAC/6
  'the table''s column-4: three-of-clubs': /8AJ//AIAK/5/1ADADAA/4ALAMAJAG/0AA/3/x/1/z/w/9AB/1AH/0ACAK/9/9/z
  'the table''s column-4: three-of-diamonds': AO/yAMAIAH/3/yAC/xAC/7AE/9AMAMAGAMAIAF/9AAAGAO/9AD/1/0ALAG/9AF//
  'the table''s column-4: three-of-hearts': /5/3/+AIAG/8/8///w/6AJADAC/7AaAAAEANAI/0AL/5ACACAEADAJAI/7AJAJ/8
  'the table''s column-4: three-of-spades': AN/zAKAB/4AHAKAKAFAcAK/zAbAJAVAE//ARAMAKAPAJ/5AI/9AM/5ACAPASAFAN
  'the table''s column-4: two-of-clubs': AIAJADAI/6/9AFAB/2AIAcAEAAAFACADAAARALAK/0/4AF/2/9ABAI/1ATAMAGAD
  'the table''s column-4: two-of-diamonds': /////6/0/4AFAE/3ABAYAE/zAcAJAT/yADAV/3/8AY/7ADAL/+AA/0AVANAOAIAG
  'the table''s column-4: two-of-hearts': /sAI/6ACAC/5/3/8/9AfAJ/vANAIAg/6ABAKABAN/v/zAN/2/8/8AH/vAYAHAJ/4
  'the table''s column-4: two-of-spades': AH/y/3/wAGABABAJAKAcAE/vAN/0AQ/x/3AW/0AMALAD/4AG/9ALALARARACAEAM
  'the table''s column-5: ace-of-clubs': AR/4/z/z/xAD/3///7/v/+ABAIAKAFAE/9/4/z/7AQAAAB/8AE///6AWACAE/yAc
  'the table''s column-5: ace-of-diamonds': AsAM/9/x/5/7/yAGAO/mAA/3/yAJAI/yAF/2AI/9ASAH/9/2/+/3AFAr/3AE/0Aj
  'the table''s column-5: ace-of-hearts': Ad/9/4AH/+AFAIAJAA/5AD/v/v/7//AH/+/n/5/zAc/z/4AE/+AD/3Ab/tACAJAg
  'the table''s column-5: ace-of-spades': /6/6/8AEAI/6AH/y/t/+/3/y/6ABAAAE/z/5ABAFAA/3/z/8/2/yAJAD/6ABAFAP
  'the table''s column-5: eight-of-clubs': /xAEADABADAC/2/7///z/6/+/7/5/2/9AJAAAAAK/+AEAJAMAGAE/8/n/2AB/8/w
  'the table''s column-5: eight-of-diamonds': /u/yAA/3/5AGADAD/8AAAKABAG/4AUAG/0AI/+AD/wAFAF/6ACAJAC/sAHAB/y/y
  'the table''s column-5: eight-of-hearts': AL/0/+/9AD/+/5/5/xAHAB/6AAAEAE/3/2AAAF/2/8/yAKAH/6/0AO/+AKAPAA/9
  'the table''s column-5: eight-of-spades': /3/z/zAE/1AHAJ/uADAJAU//AR/vAQAD/4AOADAGAE/x/0AL//AMAHACAU///yAJ
  'the table''s column-5: five-of-clubs': /5AK/1/8/1/9/0AL/zAM/8AHAHACAPABAJAFAB/8/4/4AEACAFAGAN/3AEAI/3/x
  'the table''s column-5: five-of-diamonds': /+ABAMABAMABAFAJADAPAe/zAL/6AJ/4ALAC///4ARAFALAKAN/4AFADAFAJAEAC
  'the table''s column-5: five-of-hearts': /v/3/+ACAEAE/7AFABASAWABAT/3ATAFAIAD/6/3/q/8/9AKAAADAE/yAF//AA/x
  'the table''s column-5: five-of-spades': AA/9/5/xANAM/8/0ANAAAB/yABAIAN/0/5//////AJAB/+/y/1/9AGALAJAJAAAH
  'the table''s column-5: four-of-clubs': AaAF/3AK/9/////3/7AIAE/4AK/+AB/2AH//AJ/0AJ/4AL/1/3/wAIAUAJAPAOAK
  'the table''s column-5: four-of-diamonds': AR/8AG/7AJAEAA//AGAFAE/yADALAVAIADAI/1AKAQABAJAGAIALAIALATAWAKAP
  'the table''s column-5: four-of-hearts': /w/1AC///y/9AFALAJAEALAKAN/9AUABAMAF/5/zAJ/+/6AM/9///yADARAD/2/4
  'the table''s column-5: four-of-spades': AP/2/yAKANAJAKAIAM/z///7/9AD/1/1AC/8AD/1/yAEABACAI/1AFAD/1/6AAAF
  'the table''s column-5: jack-of-clubs': Af/yAK/y/+AI/7/8/9/y/1AL/uAJ/sAM/v/4/y/+ASAEAD/yAJAG/zAb/w/8/9AK
  'the table''s column-5: jack-of-diamonds': AP/yAL/0AFAAADAA/4AB/8AL/9//ACAL/xALALABAA///x/z/4/yAAAF/8/6AOAI
  'the table''s column-5: jack-of-hearts': //AI/yAM/z///7AF/1ATAA/yAGAJARAA/9/4AHAFAC/2/6AKACADAH/o/+/v/z/2
  'the table''s column-5: jack-of-spades': AJ/4/3/2AOAB/4/zAD/2/t/z/+/v/sAK/8/0AB/1ADAG/xAD/0/9AHAZ/y//AA//
  'the table''s column-5: king-of-clubs': Ai/1ADAF//AKAAAEAH/xAD/7/2/6AFAAAJ/3/wADAaAAAA/4AL/9/1Ad/6AN/7AR
  'the table''s column-5: king-of-diamonds': AFAIAG/6AH/9AG/3AJ/7/7/u/7///vAL/+/z/3/+ACAI///8/+/3/2AH/2AAAC/5
  'the table''s column-5: king-of-hearts': Af/+AEAH/7/3AH/2AK/rAF/2/6AP/3/2/4/9/8/2AJAA/4/xAA/0/6AZ/8APABAf
  'the table''s column-5: king-of-spades': AVAG/3/5AIAG/w/8/9/1/6AK/u/v/t/4/0//AAAMAFAH/2/2/6/6AEAd/xAM//AN
  'the table''s column-5: nine-of-clubs': /8ADABAGAC/z/yAMAFAL/v///u/z/7AEAG/7/0AIAA/4/6AIAJAM/3/+/1/+AN/3
  'the table''s column-5: nine-of-diamonds': AFAH/2AGAKAEAAALALAKAF/0/9/+/x/8/3/y/6AN/9/y/wAMAE/1/x/0/x///z/0
  'the table''s column-5: nine-of-hearts': ///6/u/4AF/5///uAIAF/2/+AP///9AJ/5AQ//AMAI//AJ/8AFAIAI/6AHAE/0AD
  'the table''s column-5: nine-of-spades': AHAL/8///3AA/7AE/+AI//AFAI/3Aa//AHARAM/+AJ/0/2/xABAH/3/8AKAT//AA
  'the table''s column-5: queen-of-clubs': /zAJAJ/6/6/1/v/yAJ/xAJ/9AFAKAK/0AG/2AA/z/u/+AD/7AD/y/6/n/2/9AE/u
  'the table''s column-5: queen-of-diamonds': AM/z/7ADAP/4/6ABAJAAAF/8/7AE/1/6AKAA/7/+AEAC/+/+/8/6/3AL/8AIAHAE
  'the table''s column-5: queen-of-hearts': /z///9AH/3/9/x/4/2AJACAGAQAK//AHAGAJAGAJAQ/5/1AMAFAHAB/8ACALAI/+
  'the table''s column-5: queen-of-spades': /9/1/3/4AEAE///zAKAaAF/2AOANAR/8/zAS/4/5AE/wAM/xALAC/8/6AaADAO/7
  'the table''s column-5: rank >= 1': Al/3///6/+/w/4///8AFAM/8AF/8AO///5/+/6/7AU/4/9///4//ACAyABAJ/9Ap
  'the table''s column-5: rank >= 10': Af/0AD/3//AB/3/3AD/3AG/4/7/7/9/1AA/4/6AAAR/6/7/8/+/+/4Am/6/8AGAa
  'the table''s column-5: rank >= 11': AyAAAE/6AA/4/+/3AF/1/9/7/6/+/+/+/9/w/6//AMACAE/7/1/0AHAu/9AGAEAo
  'the table''s column-5: rank >= 12': AtAA/7AF/5AE/3/5/7/v/5/9/v///7/1/5/y/8/9AL/3AH/6/9///3Az//AH/7Ai
  'the table''s column-5: rank >= 13': BNAJAA/2/+/6ABAD/+/a/y/w/r///m/7/0/m/wAHAjAAAG/4/1/0AJBN/fAGAEA1
  'the table''s column-5: rank >= 2': AH/6AD/+AD/1/6/4//AEAQ/4AK//AK/4//AE/6//AG/6/+/4/+/9AAAKACAE/9AM
  'the table''s column-5: rank >= 3': AO//AA/4AA/2/7///9AEAP/8AH/7AQ/6/+//AA//AI/9/+/5/6/6/9AXAJAE/+AV
  'the table''s column-5: rank >= 4': AD//AD/9AC/4/9/7/9AHAJ/5AJ//AK///7AC/+/6AE/4///+/9/4AEAJACAF/8AM
  'the table''s column-5: rank >= 5': /7/5/8/3/9/5/+/5/7AIAB//ANABAK/4/7AGAC/+AL/7///3/6/3//ADAGADAAAK
  'the table''s column-5: rank >= 6': /+/+/8/////8/7AA/6AEAB/5AF/6AI/5/2AE/+/9AI/+/9/////3AAAGAGABADAF
  'the table''s column-5: rank >= 7': AI/4AC/4AC/7/4/6/9AAAA/4AE/+/9/6/2AD/+ACAI///7/4///7/+AK/8ADABAF
  'the table''s column-5: rank >= 8': AB/6///7/5///7/9AAAEAF/8AJAAAJ///9AD///8AH/6/5/6/2/8/7AFACAD/9AL
  'the table''s column-5: rank >= 9': AP/+///9/+AB/6/8/6ADAF/1AA/+AEAB/6///8/6AM/4/6/+/+/8ACAaABAF/+AO
  'the table''s column-5: seven-of-clubs': /2ALAAAJ/z/w/+/7//AOAA/xAB/9AKAI/zADAEAA/6ABAJAF/w/1AM/yAE/+AM/4
  'the table''s column-5: seven-of-diamonds': AC/3/zAAAAARALAA/9/6/5ACAIAIAC/9AHADAF/+AO/v/0AB/yADAGAE/2AM/8AN
  'the table''s column-5: seven-of-hearts': Ai/0/5/3AGAJ/5/+/z/r/+AI/wAMAEAHAGAE/2/4AY/1/x/8/0AKAEAk//ACALAR
  'the table''s column-5: seven-of-spades': AG/yALAD/7ACAF/yAMAbACACAU/zAT/4/yAR/yAAALAGAH/3AHAFAIAEAJALALAC
  'the table''s column-5: six-of-clubs': ///9AB///7/3////AFAKAM/5/4AJAFAH/1/+/6AGAH/y/6AK/7/6AGAGAD/0/5AG
  'the table''s column-5: six-of-diamonds': /7/zAC/1/z/5AE/9/2ASAI/0AS/9ANAJ/3AB/vAA/6/0AJ/8/7AA/5/6APAE/+/y
  'the table''s column-5: six-of-hearts': /zAGAF/4AG/+/w/4AM/2ABAB/5ACAI/z/x/r/zAN/7/1/yAA/2AGAI///+/8AJ/8
  'the table''s column-5: six-of-spades': AC/+AAAE/4AC/x/3/3AWAD/yAVAOAX/7/3AU/z/3AE/0AD/9AKAIABAEAJ/6AOAI
  'the table''s column-5: suit 1': AS/4AEAB/4AA/z/8//AFADACAIAHAR/6/9ACAA/4AL/+AD/3/7/2/9AWAHAHABAV
  'the table''s column-5: suit 2': AOABAJ/z/9AF/2AD/+ABAO/3AP/5AOAA/6/1/+AAAKAC/3/1/4AC/+ASAB/8/4AQ
  'the table''s column-5: suit 3': AX/4/3/6AD/4/y/5//ACAG/0//AHAE/6AD/3/3AHAX/8/7ACAB/5/7AdADAMAFAe
  'the table''s column-5: suit 4': AP/+AH/+AD/7/y/7/5//AJ/8AH/7AQ/9/1ABAE//AS/0AH/7/9AD/9AcAHAEAGAU
  'the table''s column-5: ten-of-clubs': AB/8/+/+ANAT/3/0ANAN/+/7AEAB/y/+AE/8/6ACAV/1AJ/+ADAM/2AH//AA/0AM
  'the table''s column-5: ten-of-diamonds': /7/7AD/3AJ/8/vAB/yAD///9/8AB/9ABAJAE/4ALAPAFAM/4AFADAMAB/+/9ANAN
  'the table''s column-5: ten-of-hearts': AHAJ/1//AL/3/uAC/3ABAFAA/xAI/9/7/4AF/7AN/3/2AMAC//AA/7/1/v/7/+/2
  'the table''s column-5: ten-of-spades': ///yAM/8AGAO/vAKAFAF/9/9ASAC/4AEAF/+/0/+AE/7AM/z/z/+AJAZASAV/7AQ
  'the table''s column-5: three-of-clubs': /+/3AM/zAM/7/+/3APAFAG/yAPANAT/4AEAE/zABAL/z//AMAD/zANAHADAW/7AJ
  'the table''s column-5: three-of-diamonds': AN/2AJAG/0ANAG/zAKAcAFAJAW/+AiAL/+AO/4/0AZ/9/3AK/7AB/4AUAOAd/6AX
  'the table''s column-5: three-of-hearts': AU/2AG/4AKADAJAKAIAKAEAHAX/2AWAH/zAI/+AMAg/8AH/8/y/+AEAaAeAR/0Ac
  'the table''s column-5: three-of-spades': ADAB/9/3/+/0/wAC//AAAP/z/5AMAT/5/v/0ALAFAP/4/4/x/+/9AAAEAE/6AG/8
  'the table''s column-5: two-of-clubs': AGAG/9ALACAF/vAHAOAP/9/yAO/7AWAK/2AEAKALAN/3/4AF/7ABADALATABAJAO
  'the table''s column-5: two-of-diamonds': AL/9AC/0AIAJ/5/u/5AF/7AMAB/y/4AL/7AB/8AM/1/x/3/3AJAD///9AEAMAGAH
  'the table''s column-5: two-of-hearts': /7AIAMACAEAL/x/0/wAT/8/5AIAEAIAG/4AK/0/0AIAB/6AI/9/3/yARATAVALAD
  'the table''s column-5: two-of-spades': /1/6AI/9AE/+/vAG/1APAV/6AT/4Af/2/5AKAJ/1AE/4/y/9AJAGADAEASAQAGAI
  'the table''s column-6: ace-of-clubs': AT/x/6AJALAF//AE/x/zAJ/2AB/xAP/0/+/w/8ANAI//AA/6/7///9AW/x/6ANAZ
  'the table''s column-6: ace-of-diamonds': AHAHAD/xABAC/6/0AG/tAJAD/+/1/6/8AI/oAAAJARAB//AG/x/3/zAK/8AHANAQ
  'the table''s column-6: ace-of-hearts': AmAFAD/wAFAL/5/8/0AH/+/6AF/zAM/0/+/5AH//AgAHAB/wAGAIADAn/+AbAMAc
  'the table''s column-6: ace-of-spades': AbADACAMAMACACAJ/3/x/8//ABAI/8AF/3/z/wAFARAF/3/y/+/0AJAr/9AI/9AX
  'the table''s column-6: eight-of-clubs': AJAK/xAM/0/3/t/9/3/3/7/vADALAD/2AGAK/5ABAV/9/9ADAKAHAJAZ//AO/9AF
  'the table''s column-6: eight-of-diamonds': AD/9//AIAJAF/0/7AFAI/9AAAW/5/7AE/7AHAI/4AH/6/4ADAIABAIAEAbASAJAX
  'the table''s column-6: eight-of-hearts': AV/z/+/3AM/8/7/8AIAUAB/wALACAH/6AKAEAC/6AO/7AKAC/0AF/xAWAKAc/8AT
  'the table''s column-6: eight-of-spades': /7/z///7ALAB///2/7/tACAAAC/4/0/0/z/r/6AB///7AG/y/+AH/4/9/2AD/9AD
  'the table''s column-6: five-of-clubs': AH/+AGAA/7AS/7AHASAFAGALAP//ADAGAGAQAL/8AC/zAQAIAD/6AE/uAN/8/7/v
  'the table''s column-6: five-of-diamonds': AIAIAB/vAHAO/9/yAMAF/9/3AE/8AOAHAIAT/1/6AA/z/4/yAD///9ABAGAFAO/7
  'the table''s column-6: five-of-hearts': ASALAAALAKARAI/4AKAJAF/8///0AI///7AA///8AU//AG/yAE/5//AdAEAN/6AI
  'the table''s column-6: five-of-spades': AI/0AGAE/7/+/xALAFAG/+/3AKAHAb/7/+AA/5AD//ABAE/1AC/6/5///6AJ/4AO
  'the table''s column-6: four-of-clubs': AJ/2AE//AA/4/////zAV/8/+AQ/zAN/2/yAIANAAAY/z/1/8/y/4AAAHAfAdACAV
  'the table''s column-6: four-of-diamonds': /3/0/5/xAHAK/9AB/8ACAG/2/5ALAGAH/8AIABAC/5/0/1/+ABAI/5/7/6AOAKAD
  'the table''s column-6: four-of-hearts': /9///0ACAKAMAC/z//AGAOANAA//AH/6/5AD/+/+/z/y/7AE/zAAAL/wAA/8///q
  'the table''s column-6: four-of-spades': /9/9/0///4AN/2/z/0AU/+AAAIADAB/0/3AV/3///6AK/5/0ADAE/4/0AP/7AKAB
  'the table''s column-6: jack-of-clubs': AL/+/3/5AFAE/6/7AN/9AP/5AAAPAE/9AJ/0APAAAP/wAO//ALAIAOAPAEABACAB
  'the table''s column-6: jack-of-diamonds': /wAHAC/5/1/8/1/5AEARAD/xAMAJAE///6AG//AD/8/+AH/x/9///4/vAH/2AD/z
  'the table''s column-6: jack-of-hearts': AK/4/3/6AJABAGAB/0/p//AH/6AK/6/0/wABAGAKAHAGALAA/7/1/0AO/8/6/yAO
  'the table''s column-6: jack-of-spades': AO/7/+/9/5AGAEAJ//AB/3AIANANAN/8AB/7ACACAF/4/5/7ADAI/3AHAGAO/9AQ
  'the table''s column-6: king-of-clubs': /7/0/+/9/3/s/4/u/w/1AE/s/m/5/uAB/y/jACAO/6AAAEAHAB/x/3AK/e/v/0/8
  'the table''s column-6: king-of-diamonds': AU//AI/3/5AA/5/1AG/k/4AI/u/x/q/1/y/qAEACAJ/6/+AGAIAJAIAV/jACAEAD
  'the table''s column-6: king-of-hearts': AkAI/9AL/z/7/x/7AA/u/0///4AJ/2AE/6/8AJAJAK/+/4/3/w/zAMAj//APAIAQ
  'the table''s column-6: king-of-spades': AUABAC/x/6AJ/x/yAJ/u/5AFAAAKACAJ/9ACAA/3AX/6/7AD/6/7/1AU/w/8AFAQ
  'the table''s column-6: nine-of-clubs': AI/0/3/1AE/+/3/3AHAGAWAAAYAEABAFAEAM/+/9/+AKAH/7/3AMALAQAN/5AGAN
  'the table''s column-6: nine-of-diamonds': AMAG/4AC/5AL/5/z/9/1AI/6/8/3AK/7AK/1/zAA/9AC/+ADAD/3AE/8/+AHAMAT
  'the table''s column-6: nine-of-hearts': /s/7/2/zAK/3/9AK/5AV/5/0AK/6AG/8AHAVACAE/x/0AG/+/yAE/z/6AJAD/8/u
  'the table''s column-6: nine-of-spades': //AJAL/8AGAFAH/7/1/3AT/9/6AN/1ACAA/yAD/7/w/9AC/0AC/+AO/+/z/q///3
  'the table''s column-6: queen-of-clubs': ABAIAB/5/z/2ACAG/4AIANAFAC/9ANAAACAK/xAMAD///+/4AJ/4///z/7/7AC/9
  'the table''s column-6: queen-of-diamonds': /6AG/+/0AF/0/3/1AFACAF/2//AGAG/yAJ/+AAAN//ACAJ/5AAAMAH/1AL/7AH/8
  'the table''s column-6: queen-of-hearts': /s/2/9AJ/4//AD/2/4AP/8/+AKAKALAM/8AT/4AD/3/zAJ/0/3/3/8/0ARAD/3/u
  'the table''s column-6: queen-of-spades': /q/2/3ACAH/w/6/x/xANAL/v/4ADABAI/2/y/1AC/n/9ALABAGAO/x/Y/w/qAD/j
  'the table''s column-6: rank >= 1': Ae/+AB/+/9/4/3/8/9AFAS//AIAAAM///8/8/9/6AS/+AC/6/5/+/8AuAAAI//Ag
  'the table''s column-6: rank >= 10': AG/3/+/+/+/2/3/+/5//AI/+/7ABAL/7/7/5/8AAAC/1AB/6AA/8/3AS/2/8AHAG
  'the table''s column-6: rank >= 11': AB/5/2/6AF/2/y/1/9/+AEAC/5AEAIAA/+AB/6/6AE/+AB/0AE/2/6AV//AA/7AN
  'the table''s column-6: rank >= 12': AH/z/3/6AB/v/3ADAA/6/2///yAE/7AE/8/1/+/5AO/y/8/3AC/2AEAV/3/4ACAV
  'the table''s column-6: rank >= 13': Au/3/6/z/8/y/9/8/x/X/3///bAF/z/2AG/v/4/1Ak/xABACAFAG/7BM/kAFABA5
  'the table''s column-6: rank >= 2': AB/8///7/9/3/+/+/8AHAO/+AM/+AL/+/4/9//AAAC///+/3/5/9ACALAJAB/+AD
  'the table''s column-6: rank >= 3': AA/7AB/9///6/8/9AAAHAN/3AM/+AQ///8//AA/+AG/5AD/6/+/3ACAKAIAEAD/8
  'the table''s column-6: rank >= 4': AF/3AD/7/8/9/9/4/7ADAI/5AI/9AO/7/6AA/7/7AG/7///7/8/5ABALADACACAE
  'the table''s column-6: rank >= 5': AB/+/6/9/8/2/6/+AAACAH/6AO/8AJ/+/9AB////AH/5AD/8/9//ACAQAFACAEAJ
  'the table''s column-6: rank >= 6': AI/8/+//AD/5/+/6/9AEAG/6AO/6AF/+/7/+/4/8AK//AD/6/3//AAAZAAAJ/+AO
  'the table''s column-6: rank >= 7': AI/7AC/1/9/8///7/8AMAE/8AK/+AF/7/8AE/6/6AM/4/8///9/5AAASAD/9/8AJ
  'the table''s column-6: rank >= 8': AO/+AD/4/7/7AA/8/9ADACABAG/4AA/5/2/5AA/4AHAAAD/3///+AFAT/4AD/8AH
  'the table''s column-6: rank >= 9': /6/3///9AB/4AB//AB//AB/8AD/7ADAA/2/5/6ACAA/1/6/9/6/7//AF/4/8AGAA
  'the table''s column-6: seven-of-clubs': /7//AF/z/7/4/w/+AGAcAJ/7AZ/+ATACAJ/9/8AL/0/2AM/6/0AH/9/wACADAN/5
  'the table''s column-6: seven-of-diamonds': /q/2AN/w/7AP/1AHAAAaAC/+ALADAV/9/4ALAC/8AJ/vAGACAFAM/8/1ATAF/+/w
  'the table''s column-6: seven-of-hearts': AD/8AFAMAJ/+AH/7/7AI/x/4/9AKAO/5AAAK/w/1/4/6AMAB/2/8/6/7/+/6AB/+
  'the table''s column-6: seven-of-spades': AO/8ABAE/y/7AH/yAM///z/7AP/8AR/+/8/2AK/+AMAAAGAC/8/+/8AI/8AQ/1AW
  'the table''s column-6: six-of-clubs': AF/7/+/0/8AF/+/yAGABAF/6APAFAAAJ/2AD///+AU/x/y/8ADAHADAMAJAY/yAV
  'the table''s column-6: six-of-diamonds': AU/0ACACAAATAHAB/5/y/8/3/4/wANAD/4AI/1ALARAAAN/4AB/2/xANAHAG/1AH
  'the table''s column-6: six-of-hearts': /5ABAF/w/1AFAHADAJAHAOAFAI/+/0//AL/7/0AN/uACAMAM/9ABAHAA//AC/6/y
  'the table''s column-6: six-of-spades': AAAD/4/5AL/0/7/4ADAAAA/xAEAK/6/1/6/4/5/2/8AIAMAE/z/5AFAP/x/6/+AH
  'the table''s column-6: suit 1': AK/6AF/8/4/+/6/+AGABAG/9ABAAAF/9///0AF/3ARAA/4ADABAC//APAFAD/9AJ
  'the table''s column-6: suit 2': AV/3/9ACAE/8/8/y/6ABAO/2AHABAE/5/2/7/8AAAF/9///0/6/7/3AXAAAI/+AS
  'the table''s column-6: suit 3': AR/5AFAB/5/+/+AA/5ACAG/1AX/1ATAE/4///7AHAOAB///9AC/7AFAdAMAGAGAP
  'the table''s column-6: suit 4': AZ/8/6//AA/5/7/6ACAGAGAC/5/2AJ/1/9AB/0/7AO/4AF/4/+/9ACAn/8AE/4Af
  'the table''s column-6: ten-of-clubs': //AB///yACAIAH/6/3///6/3/5/8ABAIAC/6AM/2AF/5AD/xAI/1ALAV/1/9ABAQ
  'the table''s column-6: ten-of-diamonds': /w/3/8ADAG/rAJAF/9/zAT/+/5/5ALAHAIAD/z/2/o/8/yAB/7/z/z/1/z/4AO/t
  'the table''s column-6: ten-of-hearts': /2/5/3AE/5/6AEAKAH/9/9/7AA/wACAF/1AB/wAC/5AI/z/5/4AA/4AC/7/tAMAD
  'the table''s column-6: ten-of-spades': AJ/1/+///2AIABAEAA/v/3/3AD/uAFAIAE/1/2ALAV/6AG/2///xANAUACAC/yAU
  'the table''s column-6: three-of-clubs': ABAM/8/4AJ/9ADAEACAI/y/4AA/sAE/6AIAO/+/3AG/y/4AF/6ADAIAFAMALADAN
  'the table''s column-6: three-of-diamonds': AC/zAI/zAC/6///0AJAJAKAK/+AMAd/3AJAC//ADAF/4/8/1AK/y/zATACAS/7AM
  'the table''s column-6: three-of-hearts': AC/yAMAEAIAL/1/3/2AQ/2AGAMAGAb/0AJAZ/4/5AW/3/7AMAEAHANALATAS/6AK
  'the table''s column-6: three-of-spades': AC/0//AJ/y/+/2AK/3AAAL/9AS/zAU/9ADAW/2/0AS/z/5/2/5/+AMAFAIANAMAB
  'the table''s column-6: two-of-clubs': /r/y/8/2AAABAF/5ARAFAGAFAQ/zAXAI/4AGAO/6/6/+AA/6AKALAE/u/9AGAC/o
  'the table''s column-6: two-of-diamonds': AD/3/4AJ/9AD/6/3AFALAK/6APAGAdAB/zAA/zAIAOAKAKABAGALAFAAAeAI/4AE
  'the table''s column-6: two-of-hearts': AG/7/5/2ABAE/4/3AA/7AF/0AKAGASAI/6/2/+AM/9AIAOAHABALAJ//ACACAJ/+
  'the table''s column-6: two-of-spades': AG///x/2AJAQAIAM/+AZAMACAN//ARAJ/5AK/3/4AXAA/+/xAKAM/4AOAUAdAMAJ
  'the table''s column-7: ace-of-clubs': ANAI/7/0AI/9AGAC/0/3AA/7/7/+ADAL/4/8/wAI///8ABAD/1/1/3Ai/7/+AGAO
  'the table''s column-7: ace-of-diamonds': ///x/x/3/9AFAF/wAM/uALAJ/s/zAC/xAD/q/z/1AB/9AAAG/xAA/xAF/mAAAA//
  'the table''s column-7: ace-of-hearts': Ac/7/zAB/yAR/xAI/+/7AL/1APACAA/4/1//AIADAk/+/5ACADAJ/zA8/tAU/9Au
  'the table''s column-7: ace-of-spades': Al/1/8/6AHAI/x/5AD/iAB/4/1/w/2AK/z/rAG/8AV/9/7/8/5AE//Am/xAPACAf
  'the table''s column-7: eight-of-clubs': /5ABAHAAADAK/1/9AMAIAL/xAJ/2AHAAAB///8AEABAJAJANACAFAD/wAKADAIAA
  'the table''s column-7: eight-of-diamonds': AM/2/+AI/2AF/5ALARAFAG/3AM/4AEAI/1/7ABADAC/yAD/0ADANALAKAFAM/z/9
  'the table''s column-7: eight-of-hearts': /8AG/0/0AL/4/7/yALANAK/4/sAO/3AF/z/x/5AH/6AI/3AMALAMAA/v/6/vAE/x
  'the table''s column-7: eight-of-spades': /zAJ/1/3AJAAAEANACAGAKAFAIAO///9/6AF/0/8AGAE/3AN/1/xAG/5AHAM/6/7
  'the table''s column-7: five-of-clubs': /+AG/4//AOAI/w/7AKAF/1/yAP///+/0/3AI/1/7AH/vAHANAL/3AFAMAHAN/5AK
  'the table''s column-7: five-of-diamonds': /6AL/0/yAAAJ/v/yAD/2AA/6/6/4AAAA/xANAFAAAJAJ/x/+AH/9/1/6AN///6AC
  'the table''s column-7: five-of-hearts': /5AIAC/4/4AQ/vACAJAMAMAEARAOAI/5/1AP/yAMAF/vAD/4/2/0/8AEADALAA/8
  'the table''s column-7: five-of-spades': /+AE/4/7AF///8AOAHASAH/5ARAJAQ/1AIAZ/1/9AV/6/5ANABAB/0AMAaAH/9AF
  'the table''s column-7: four-of-clubs': /+AK/9AL/2AIAC/7ABAIAI/9AFAJANAFADADALAG/9AF/+AB/+/0AB/yAE/3/4/4
  'the table''s column-7: four-of-diamonds': /5ALAD/7/9AC/0AK/zAO/4//AHAIAM/7AK/4/v/9AI/7ANAJ/5/z//AM//AK/9/6
  'the table''s column-7: four-of-hearts': AF///0/6/0ABAFAM/6/8AI/+AMAMAKAFAJ/2/z/4/w/xAE/6AI/4AJ/9/2///3/5
  'the table''s column-7: four-of-spades': AOAAAL/7AOAM/0/6AGAVAN/zAK/4AN/+AIAT/+ABAB/6/9/8/yADAJACAKATAJAG
  'the table''s column-7: jack-of-clubs': AJAD/zAMADAL/1AC///7/5/yAK/z/yADADAP/0AEAO/1AGAJAJ/yAIAd/6AGADAK
  'the table''s column-7: jack-of-diamonds': AB/xAI/6AD/0/zAEAAAC/5/5/6/6/s/1/2ADAKADAAAI/7/8//AEAKAOAIAAAI/6
  'the table''s column-7: jack-of-hearts': AN/4/4/9/6AN/6AB/4/zAH/3/3/6AN/0/x/+AN/2AG/yAF/6ACAI/2AiAGAKAHAI
  'the table''s column-7: jack-of-spades': AXAIABAAAIAIACAC/+AF/5ABAA/5/8AG/7AEAEAJAJAKAL/x/w/y/8AQAF/+/zAC
  'the table''s column-7: king-of-clubs': ARAF/x/+AG/5//AF/w/7/+AE/vAEADAHAI/rAG/2/+/5/1//AB/2AOAH/2/xAKAN
  'the table''s column-7: king-of-diamonds': AP/9/x/8AH/5AC/zAD/f/7/z/vAF/o//AE/s/0/7AF/vAPAC/5/+AKAC/z/9ACAI
  'the table''s column-7: king-of-hearts': AWAC/1AJ/4APAAAIAH/6/5/6/uAJANAK//AM/9/4AaAK/+/x/9/0ALAg/+AIANAg
  'the table''s column-7: king-of-spades': AK/1AA/xADACAH/5/3/j/5/+/r/6/z/7/8/xAHAD/9/3/8/8/6AB/4AU/6/2AHAR
  'the table''s column-7: nine-of-clubs': AF/8AK/xAD/8/7AMAN/6/6ALAN//AE/3/w///4/+AGAHAF/8AB/0/+AbABANAOAT
  'the table''s column-7: nine-of-diamonds': AAAH/zAMALAA/yAB/0AL/8/wAA/4//ACADAI/y/x/0AIAK///8/0AL/0AC/+AH/t
  'the table''s column-7: nine-of-hearts': AJ/6ADAFAOACABAE/1AB/8/6AP/7AI/7/+AL/zANAM/y/2/z/9AE/+AYALAKALAP
  'the table''s column-7: nine-of-spades': AFAB//AL/+AAAJAJAA/+AR/+/7AL/5//AJ/1AK/6/4ABAAAB/xAI///8/u/8/8//
  'the table''s column-7: queen-of-clubs': /6ADAF/9AMAI/8AAAGAVAE/1AZAAATAAAGAE//AE/2/4AMAH/6/3/6/4AUABAL/9
  'the table''s column-7: queen-of-diamonds': /w/8ABAA/4AH/5AK/zAZ/4AIAHANAGAIAGABAF/5/zAB///+/5AM/5/1AQ/6/5/q
  'the table''s column-7: queen-of-hearts': /4AF/+/8AGAI//AHALAYAWAHALAOAU/zABAPANAFAG/wAIAN///+AG/6AcAGADAB
  'the table''s column-7: queen-of-spades': /9/0/9ACAJAJ/8AH/6/9AK/7/8AE/uALAC///7ADAI/6/+/z/3/4AC///t/7/1/1
  'the table''s column-7: rank >= 1': Aj/4AB/7/9/2/6/5ABAIAK/5AL/+AK/5/5///+/6AS/+AD/5/6/5/+A4AHAG/9Ar
  'the table''s column-7: rank >= 10': AfAD/5/9/8/3/6/8AB/9/9/3AHAAAEAC/6/6ADABAJ/1/8ABAB/8AAAq/4AD/8AY
  'the table''s column-7: rank >= 11': AkAC/+AB/6/1/3/7///zAE/5AE/5/8/5/3/0/3ADAF/1ADAAAB///9Ax/9AAACAY
  'the table''s column-7: rank >= 12': AMADAI/6AF/+AD/4/+/+/7AC/+/7/zAFAF/u/8/8/5/yAGAD///2/8AX/z//ABAK
  'the table''s column-7: rank >= 13': A8/4/+/8AH/3/9/7AB/XAA/3/tAC/x/5AF/q/0/3Aj/9AC/8AB/6/6BJ/YAFAHAu
  'the table''s column-7: rank >= 2': AE/5/9/3/9/+/+/9AEAMAL/6AU/+AO/7//AJAB/9AC/7///4/7/9/8ARALAFABAG
  'the table''s column-7: rank >= 3': AO/9AE/5AA/6/5/7/9AMAK/4AOADAJ/5/+AF/8//AH//AC/+/4/9//AQAJAG//AM
  'the table''s column-7: rank >= 4': ///3/8///+/7/4/9ACAOAI/7ANAAAN/5/5AEAD/6AE/+/9/+/9/5/8AGAEAFAFAD
  'the table''s column-7: rank >= 5': AJ/9/8/3AB/8/3/5/8ANAD//AJADAI/6//////AAAF///+/4AA/4AEASAIACACAH
  'the table''s column-7: rank >= 6': AR/2AE/4AD/6/3/4AAADAGAAAM/+AE/3/2/7/9/7AK/3AF/3/4/7AAAcADAD//AU
  'the table''s column-7: rank >= 7': AI/5/8AA/7/2/1AC//AHAD/5AH/9AG/8AA/+/7/8AE/9AF/7/+/9ABASAC////AK
  'the table''s column-7: rank >= 8': AE//AA/7AG/4/+/4AAADAG/3AF//ABAB/8/2AE/+/9/4AG/7/3/+/+Ad/2/6AAAK
  'the table''s column-7: rank >= 9': AS/4/6/3AA/+/0/9/9/8AC/+AH/6AB/2/1/w///4AB/+AD/6/7/2AFAh/0ABAHAU
  'the table''s column-7: seven-of-clubs': AA/5ABAC/6/6AF/0ADAM/3/6/6/7AB/9AK/+ANAC/4/wAP/9/1/0AA/x/+AGANAC
  'the table''s column-7: seven-of-diamonds': AXAKAAAIAIAQAC/5ALAE/8AAAI/1ADACAIAN/0/zAa/+AH/zAD/4AKAHAJALAJAN
  'the table''s column-7: seven-of-hearts': /mAJAKAGAB/xADAGADAfAK/5AOABAM/z/8ACAH/6/r/8/7ABAK/zAP/oAH/0AK/q
  'the table''s column-7: seven-of-spades': AaAJ/1/w/4AQ/0AA//ALAI/6AO/zALAFACAEANAKAHAKAA//AK/xAIARALAHAEAW
  'the table''s column-7: six-of-clubs': AHAF/7/+AAAFAA/x/7/4AJ/3/9/8//AJAKAAAMAKAM/2/5ALAJ/9AGAUAIAO/8AB
  'the table''s column-7: six-of-diamonds': AYADAIAEAFAI/7//AH/4AJ/tAH/yAH/1AEACAD/yAJ/9/7AK/4/3ANAXAJ/9/8AH
  'the table''s column-7: six-of-hearts': ANAKAF/w/1AM/0/xAK//AC/4ATAMAS///xAQANAIAZ/9/9/x/zAHAAAPAHAP/+AV
  'the table''s column-7: six-of-spades': AM/4/9AB/1AH/4/7ACAE/zAHAHAB/8AG/5AF/5ADAK/3/8/1ACAEAEAI/8AE/7AG
  'the table''s column-7: suit 1': AaAC/8/2AG/8/6AB//AFAKACAP/6AU/6AD//AD/5AK/4/5/3AB/6/8Ao/9AFABAS
  'the table''s column-7: suit 2': AT/7ADADAE/1/////+AEAHACAPAHAOACADAA/3ACAA/+/6/+ABAB/9AUAJAB/7AE
  'the table''s column-7: suit 3': AX/6/9/4/+AE/5AAADAEAEAEAL/4AM/4AD/8AB/+AC/2AF/4AB/+/7Aa/7AJ/6AT
  'the table''s column-7: suit 4': Ag/+AF/9/9/5/9/6AAAEAH/+AHAFAD/+/6/+/7AHAX/1/8AD/1ACADAw//AIABAl
  'the table''s column-7: ten-of-clubs': AL/8ADAG/2AP/v/+/5AEAL/8AL/3APAG/4ACAP/3AJ/1AC/+/5/6ABAcAAAQAJAS
  'the table''s column-7: ten-of-diamonds': /+AL/9AFADAEAE/+AJAFAE/sAHAI/0AI/2AD/+AHAC/+AEAL/y/7/6/7/8ACAKAD
  'the table''s column-7: ten-of-hearts': ALABANAL/9AQ/5ADAOAH/6/vAQ/0ADAM/2AGAGAAAY/1ANABAL/z/4AGAaACAMAF
  'the table''s column-7: ten-of-spades': /y/4AM/7/6/u/7AE/8ARAPAHAM//AH/9/z/3/+/+/y/6/5AGAH/z/+/g/8/+/8/3
  'the table''s column-7: three-of-clubs': AQAH/3/9AH//AG/u/6/4AQAAAL/5AH/8ADAJAD/9AS/v/z/x/y///6AXABAKAFAU
  'the table''s column-7: three-of-diamonds': AMAMAM/0//AN/5/+/w/3AG/uAJAEAHAM/zAF/z/zABACAF/2/4AAAHAbAJASAKAS
  'the table''s column-7: three-of-hearts': /9AH/x/1///3AH/zAKARAN//AE/xAJ/5ABAEAFAE/7/0/6AE/7AGAO/7AE//AN/+
  'the table''s column-7: three-of-spades': ADAKALAJACAL/+AE/z/5AGABAF/w/9/z/1/3AH/5AS/8AIAJ/1AJACAIAIANACAM
  'the table''s column-7: two-of-clubs': AH/8AK/3/6AO/4/uANAHADALAR/8AKAJ/yAUAMAMADAC/4AD/8AJ/+AXAEAX/1AT
  'the table''s column-7: two-of-diamonds': ADACAP/4AH/z/uAEAMAG/+/0AH/3AJ/4ALADAN/0AEAAAE/7AG/yAIALAI/5/6/9
  'the table''s column-7: two-of-hearts': AHAFABAL/3AB/4ACAHANAC/wAOADAX/4AGAYAN/7AVAIADAFAE/xACABAPAJAAAT
  'the table''s column-7: two-of-spades': AA/zADAJ/0AF/1AJALAqAK/3AT/0Aj/7ALAm/9ACAU/4/3AF/5/3AN/7AcAbAKAA
  'the table''s discard: ace-of-clubs': +//8ABAD/u/8/x/5/1AJ/q/x/w/7/V/+/6Ab/s/9/W/2/sAC/5/8/v+5AC/r/4/F
  'the table''s discard: ace-of-diamonds': /N/y/vAEAAAD/8AC/yAJ/l/1/3/y/e/2/2AQ/w/6/eAA/0/8/8/x/0/B/7/vAD/c
  'the table''s discard: ace-of-hearts': /D/+/1AE/8AK/2/8/vAW/g/5AG///GADADAj/z/6/f/6/s/9AGABAA/EAH/3AK/L
  'the table''s discard: ace-of-spades': /P/6/wAD/1AQAB/0/6AU/y/4AI/+/m/7AGAZ/zAH/TAF/z/7/6AF/3+2AL/5/3/Q
  'the table''s discard: eight-of-clubs': /2AC/uAF/1AI/5/yAAAM/z/+AE/5/wAE/zAT/5ADAI/1/5/4/4/1/u/5AJAL///4
  'the table''s discard: eight-of-diamonds': AFAA/w/z/8/8/3/s/z///w/zAJ/tAM/9/1AD/3//AE/7/z/9AFAG/4AL/2/+ADAH
  'the table''s discard: eight-of-hearts': ///+/t////AK/7/0/zALAE/t/+/1/+/6AEAH/2ADACAGAB/z/6/0/5/9AMAGAIAA
  'the table''s discard: eight-of-spades': AN///0/0ACAA/2/6/z/2///w/4/0/+AIADAD/sAA///4/z/2/yAC/wANABACAIAT
  'the table''s discard: five-of-clubs': AJ/9/x/7/0/9AGAB/2AG/y///7/2/z/7/y///2///+AB/6/7/2/5/7///+/5/1/9
  'the table''s discard: five-of-diamonds': AFAB/u/6/2AHAD/8/8/8/x/3/w/t/n/+/x/z/t/7AD/0/yAC/9AAAAAH/s/8AFAD
  'the table''s discard: five-of-hearts': ABAE/yAFABAE/3AA/y/5/5/x/0/t/y/9AG///z/1/5///0/9AC/4/2ABAAAHAE/8
  'the table''s discard: five-of-spades': AF/5/4AA/v/4AF///0/7/7/t/1/4/m/z/2/7//AHAI/1/tADABAE/2/7/u/8/5AK
  'the table''s discard: four-of-clubs': /5/7/3/7/yAIAG/4/8/8/v/u/8/v/qAI/8///1/4/2///7AAAD/5///2/4ABAD/3
  'the table''s discard: four-of-diamonds': AS/6/s/6/w/+AD/0/+///r/6/0/8/nAH/8/7/vAA/9AE/zAA/5/0ACAR/5/6/2AN
  'the table''s discard: four-of-hearts': AC////AD/xAJ/z/0AC/1/q/z/1/u/r/2/1AG/y//AF/2/vAFAC/4/+AB/0AGAGAQ
  'the table''s discard: four-of-spades': ASAE/4/yAC/3/4/u/v/p/y/1/u/+/pAD/1/1/xACAQAE/5AEAEAF/+Ak/p/4ADAV
  'the table''s discard: jack-of-clubs': //AB/3AEACAA/8/v/9/9/0/0/yAAAAAC/8///xAC/0///3AE/zAF/v/7ABAB/7/4
  'the table''s discard: jack-of-diamonds': ///5/zAHAC/1/6/6/6AD/7/2/t/x/uAF/z/4/4/4/s/4/zAG/5/z/w/s/7/6/1/5
  'the table''s discard: jack-of-hearts': AG/z/1AG/0AI/z/z/+AC/3/u/0/4AFAE/3AF/3AEAG/6//AF/z/+/yAF/7/9/2AQ
  'the table''s discard: jack-of-spades': /5/+/x/+/+AD/x/w/u///+/s/5/2/3/8/0AJ/yAI/0AA/5/+/4/7/yACAIAH/+/5
  'the table''s discard: king-of-clubs': /d/0/x/1/z/5/8/u/vAbAK/xALAB///8/4AR/7/8/1AG/xABAD/1/1/oAbAFAD/v
  'the table''s discard: king-of-diamonds': /gAC/4/2AAAI/1/1/3AcAA/0AAACALAJ/+AZ/wAE/q///0/6/4/8/8/WAMAFAF/f
  'the table''s discard: king-of-hearts': /HAH/8/5ACAG/+/w/yAn/x/3AX/w/+/+/4Ad/6/3/s/////+/8/9/v++AY/+AD/e
  'the table''s discard: king-of-spades': /g/+/w/8/xAA/wAAADAg/4/4AZ/7AT/+/2AW/wAI/m/6AC/4/3/9/7/ZAc/9AC/e
  'the table''s discard: nine-of-clubs': /6/0/tACADAGAA/6/2/7/+///+/u/0AC//AJ/t//AL/3/+/4/+AH/wAI///9/9AG
  'the table''s discard: nine-of-diamonds': /////4AC/0/4/1/8/y/9/8/r/8/3AA/7/5/6/yAD/+/8/4/0/+/3/2/+ABAAADAB
  'the table''s discard: nine-of-hearts': ABAG/w/+AB/+/4/z/7ADAD/x/7/5/+AIAAAC/5/4AF///+/4/9/6/uALAJAKAIAK
  'the table''s discard: nine-of-spades': AZAD/7/2AAAL///x/5AF/+/sAR/0/5/6//AC/wAIAYAF/w/9/2/2/0AoAHALADAl
  'the table''s discard: queen-of-clubs': AnAA/9///z/sAD/3/9/cADAA/tAA/3AC/5/o/1AHARAC/x/8AEAF/6Ao/oAE/+Aj
  'the table''s discard: queen-of-diamonds': AwAF/6AG/2ABAE/+AA/h/vAB/s/y/4AHAC/o/t/+AbAD/7/7ADAB/tAu/tAJAHAm
  'the table''s discard: queen-of-hearts': A1/8/0/4/0/4/4/6AB/Z/4/z/h/u/1/+///l/9/6AR/6/2/+AG/0/+A8/kADAJAl
  'the table''s discard: queen-of-spades': A1AC/t/8AB/oAFAA/w/U/7/3/p/8/4/9/8/rAA/1An///5///1/+/yA//yAEAEA4
  'the table''s discard: rank >= 1': /7/6/2/7/1AM/6/2/4/7/E/1/0/2/s/7/7///1/7/5/6/3/7/7/7/2/5/3/+/3/+
  'the table''s discard: rank >= 10': AJ/7/1/7/0/5/5/1/2/8/2/2/4/1AB/9/9AD/2/7AG/6/5/5/7/9/4AK/9AD/5AP
  'the table''s discard: rank >= 11': AC/9/5/5/z/3/7/0/5/8/x/0/4/4AB/7/7AC/0/+AC/5/5/9/5/8/2///9AB/7AK
  'the table''s discard: rank >= 12': AF/8/1/6/1/1/7/4/5/0/x/z/6/1AH///+/6/z/+AD/+/3/6/8/6/4AD/9AF//AK
  'the table''s discard: rank >= 13': +3/7/4/1/yAO/9/1/5Af/1/wAd/wAP/8/2Ak/0/9/U/1/y/4/5/8/y+qAh/9AD/G
  'the table''s discard: rank >= 2': AG/7/2/6/2AC/6/2/3/5/Q/2/y/2/t/7/8/7/1/8AC/7/3/7/7/7/3AH/3/9/4AH
  'the table''s discard: rank >= 3': AC/6/2/7/2AF/6/3/4/9/j/2/0/2/y/7/7AB/1/7/+/8/3/7/7/7/2AC/8///4AG
  'the table''s discard: rank >= 4': AB/6/2/7/1AD/6/2/4/9/y/2/6/3/8/7/7AC/1/8AB/7/4/7/7/7/4AD//AD/4AH
  'the table''s discard: rank >= 5': AA/7/1/6/2AF/6/1/3AB/4/3/5/3/+/7/6AE/2/6AC/6/3/8/7/6/3AC/+AD/4AH
  'the table''s discard: rank >= 6': AC/7/1/7/1AD/5/3/3AA/9/2/6/2/9/7/7AE/1/8AD/6/3/7/7/7/4AFABAF/5AF
  'the table''s discard: rank >= 7': AG/7/2/6/3AD/5/3/5/9/3/1/7/3AA/8/6AD/1/8AE/7/4/7/7/6/3AG//AF/5AL
  'the table''s discard: rank >= 8': AG/6/2/8/2///6/1/3///1/2/9/2///7/6AA/2/7AH/8/4/6/6/8/2AH/+AF/4AM
  'the table''s discard: rank >= 9': AM/8/1/7/0/8/5/3/5/9/6/2/6/3///8/6AB/3/6AJ/5/5/6/6/6/2AJAAAD/4AO
  'the table''s discard: seven-of-clubs': AB/8/x/zAC///z/4ABAF//AB/4/v/7AEAF/6/uAEAB/6/2/5/4AC/v/9ACAF/+//
  'the table''s discard: seven-of-diamonds': ACAE/w/z/7/1/y/6/5AP/z/+/+/7ACACAAAK//AF/9/0/9AG/6/7/u/4/7AC/4/u
  'the table''s discard: seven-of-hearts': ATAI/y/+/tAE/5/6/8AJ/8/vAH/3/z/9AFAD/t/1AR/y/7AD/1AA/+APAAAGAFAG
  'the table''s discard: seven-of-spades': /0/0/1/9/9AI/1/1/2///0AA/+AB/+ACAAAQ/xAE/6ABAC/2AD/+/z/5/5/+AG/1
  'the table''s discard: six-of-clubs': AN/3/x/1/u//AB/6/uAA//AA/7AA/8AC/0/6/+/2AHAC/1/7/zAF/7ASAC/7AAAN
  'the table''s discard: six-of-diamonds': /w/+/+/1/7ALABAAAAAI/1/+/o/w/m/9ABAM/6AA/3/6////AG/1/z/tAF/3AB/t
  'the table''s discard: six-of-hearts': /1AB/u/4/2/8///4/1AD///sAB/t//AF/6AE/v/6AF///w/6/8/0/5/5AIAI///+
  'the table''s discard: six-of-spades': /4/7/u/0/9/5/z/5/vAR/0/+AD/v/9/1/2AL/3AG/5/8/9/z///+/8/3AIAF/9/9
  'the table''s discard: suit 1': AA/5/1/5/0AC/8/0/4/9/e/1/z/2/q/6/6AB/1/8/8/5/4/7/9/7/5AB/4/9/4AD
  'the table''s discard: suit 2': /5/6/3/8/3AC/9/2/4/5/V/4/y/0/s/8/6/+/1/7/3/5/2/9/5/8/3/3/x/9/4/3
  'the table''s discard: suit 3': AA/6/0/7/2AE/7/0/3/+/Z/3/0/4/m/5/9AD/3/6/8/8/4/8/9/7/5/5/5///6AA
  'the table''s discard: suit 4': AA/6/2/5/2AB/5/0/3/7/e/0/z/0/s/7/6///2/7/7/7/1/+/8/8/2/9/4/9/8AC
  'the table''s discard: ten-of-clubs': AmAC/t///u/7AC/3/2/1AO/6///+/4/9AG/4/2ABAZ/6ABAHAD/y/vA0ABAH/4An
  'the table''s discard: ten-of-diamonds': AVAG/5/3AD/7/8/7/4/8/8/0AC/w/4AF/+AI/9AFAJAB/9/z/yAC/9AcADAD/2Ac
  'the table''s discard: ten-of-hearts': AJABAB/zAA/1AE/0AA/5AG/xAG/7AA/2AAAD/vAD///5/x/6/+/+/2AO/8AD/4AA
  'the table''s discard: ten-of-spades': AC/3/+ADABAIAA/8ABAJAB/5/6//AFAG/2///s/3AGAD/0ACAF/2AC/6AD/7AH/8
  'the table''s discard: three-of-clubs': /+AB/x/9/v/yAE/7/8/y/g/9/e/y/R/4AF/1/5AF/v/4/v/2/yAG/8/3/m/pADAA
  'the table''s discard: three-of-diamonds': AH///+/+/9AE/5/9/w/s/p/s/p/7/d/5/4/1/7AB/9AFABAC/5/5/tAK/m/8/7/1
  'the table''s discard: three-of-hearts': AIAB/w/4/vAD/+/6/v/s/n/t/k/1/j/3/3AA/tAIAA///5AGAC/5ADAQ/o/8//AU
  'the table''s discard: three-of-spades': /5AB/7/y/5/6AD/uAA/s/dAA/c/4/UAGAE/s/2/5/r/+/1AB/8/8/w/w/s/k/9/x
  'the table''s discard: two-of-clubs': Al/5/s//AA///yAAAC/W/hAA/z/0/RABAA/s//AEAEAG/3AH/9/7/1As/X/vADAY
  'the table''s discard: two-of-diamonds': AaAB/4AA/x/x/5/+/u/h/n/t/v/8/dAEAD/n/5AH/xAD/5/7AFAE/9Ad/g/m/2AO
  'the table''s discard: two-of-hearts': AnAAAA/+/t/0/z/3/x/G/k/2/X/u/TAH/1/Z/v/3AE/6/1AH/zAC/vAm/L/w/5Al
  'the table''s discard: two-of-spades': Ad/8AA/0AB/5/6/y/2/U/k/4/1/v/X/9/5/ZAA/2AL/0/7/8/x/4/+Ak/c/1AEAP
  'top of the table''s column-1: ace-of-clubs': Ah/0AF/+/+/1/7AKAD/f/w/5/x/4/n/x/x/tAB/5AU/0AJ///4/5/3Am/s/3AAAg
  'top of the table''s column-1: ace-of-diamonds': AY/+AB/4/9AFAM/+AF/mAMAB/u/3AHAD/8/h/0/8AT/5AEAD/0//AGAQ/yAD/7AL
  'top of the table''s column-1: ace-of-hearts': ARAIAM/z/1/x/y///x/fADAK/3AA/2AE/5/4AF/0AR/1/3/4/9/2/+Aj/y/0/9AD
  'top of the table''s column-1: ace-of-spades': AIAN/wAIALAD/5/5AB/tAQAL/5/z/0AC/8/uAPAF/5/7AHAKAK/1/9AP/j/tAOAM
  'top of the table''s column-1: five-of-clubs': AC/8/8AC/7AN/2/2/8ADAC/yAAAB/9AB/zALAC/yAM/7/+AN/+/0AOAAALAMAEAL
  'top of the table''s column-1: jack-of-clubs': AS/8/4AN/zAB/2AI/0/7/2/6/8AJADANAH/1//ABALAE/z/zAB/7/2/7AC/1/+AM
  'top of the table''s column-1: jack-of-hearts': AFAIAM/y/2/4AAAE/2/9/z/x/s/+/5/6///0ADAHAA/9AI/zAA/5AH/6/3ABAIAB
  'top of the table''s column-1: king-of-clubs': AXAA///z/w/7AF/t/3/lAB/8/p/7/uAH/3/n///4/2/7/yAN/5/+/tAS/X/4AHAT
  'top of the table''s column-1: king-of-diamonds': ADACAI/x/vAA/5/7/s/i/7/z/jAD/+/4AE/d/z/6AN/z/z/2AJ/2//AX/r/r/9AW
  'top of the table''s column-1: king-of-hearts': AE/1/y/y/3/4/9AMAD/j/+AB/uAF/4/3AO/q/5/9AMABAHAOAEAEALAO/r/vAKAC
  'top of the table''s column-1: king-of-spades': /8/yAGAHABAA/4/2AH/xAJ/5/6/5/zAKAM/rACAE/z/3/xACAFAMABAN/t/9/3AO
  'top of the table''s column-1: nine-of-hearts': /5/y///3AAAJ///7AA/6/8AMAE/y/7AH/7AD/9/zAI/8/1AA/5/5ADAK/w/4/5AH
  'top of the table''s column-1: nine-of-spades': AI/3AJ/1/z/4ACAGABAM/7/5/+AIAK/8/5AEAJ/2//ADAE/zAN/5/9AGAN/4/7/5
  'top of the table''s column-1: queen-of-hearts': /w/+/8/2AD/4/3ANAFAaAC/9AbADACAN/xACAM/9ADAN/+/6AL/6AA/wAJAOAP/y
  'top of the table''s column-1: rank >= 1': AS/7/4AB/9AN/8AB/+AhADABAeABAT/4ACAaAB/7AV/8/9/9AA/6/3AXAbAj/7AR
  'top of the table''s column-1: rank >= 10': AD/z/7/2/9ADAH/x/yAJADABAFAE/8AG/x/1/5/6////AF/7/+/9AF/z/7/5/2/4
  'top of the table''s column-1: rank >= 11': AG/8AA/8/7/5/4/6AG/7AC/u/4/3AJAE///4AG/0AAAC///4/y///4AB/1/5/9/6
  'top of the table''s column-1: rank >= 12': /s/9/0/z/2/5AE/sAEAj/0/4ASAAAc/6//AAABAKAB/9/1/6/8/2/4/3AA//ABAB
  'top of the table''s column-1: rank >= 13': Ak/2AHAL/x/2/6AA/z+9AF/w/HAG/s/x/0/J/4ABAG///3/+/w/z/zAv/J/Y/zAP
  'top of the table''s column-1: rank >= 2': /Z/7/3/6AEAS/6/7/4BLAE/yA7//Ah/4ADAx/3ADAT/6/8/9/4AE/5/hA7Aj/8/v
  'top of the table''s column-1: rank >= 3': /0/7/7/6/5AC/3/3AEAH/t/8AG/5/u/3AC/6/8///0/9AEAD/4/2/8/wAC/9AH/2
  'top of the table''s column-1: rank >= 4': /2/3AEAB/9AJAAACACAR/w/4AD/+/q/3AB/7ADAI/z/2/7AC/2/8AB/uAIAA/3/4
  'top of the table''s column-1: rank >= 5': AB/4AAACAB/5/7/zACAC/0ACAM/z/x/3/z/3///9/5AB/6/6AC/3/0//AA/+AD/2
  'top of the table''s column-1: rank >= 6': /+/4///0AC/8/z/7/8AL/3ADAP/y///+/9AD/y/8/2/3AC/z/0/zAE/2AG/5AA/+
  'top of the table''s column-1: rank >= 7': AH/z/+///1/6/7/z/5AQ/1/yAF/+AD/7/9AD/4AI/8/1ACAB/z/2/7/1/2AD///w
  'top of the table''s column-1: rank >= 8': /+/6/y/1/4AL/7/w/0/9/v/xAL/7/9AH/1/5/5AA/0AF/0AD/zAEAA/3/3/3/6/x
  'top of the table''s column-1: rank >= 9': /7AH/3AE/yAM/5/1//AC/+/6AI/9AE/4AE/2/5AD/1/xAD/8/9AH/x///8ABAH/9
  'top of the table''s column-1: suit 1': ANAHAA/0ACAB/2ACABATADADAS/1AK/2AGAGAA/4AY/6AFAB/0/z/3ARAVAZ/0AU
  'top of the table''s column-1: suit 2': AEAFAHAIAB/9/0ADABAU/5AEAcAIAM/0AHAI/vAFAS/9/+AJAHABAEALARAO/7AI
  'top of the table''s column-1: suit 3': AH/9AG/1/0AE/4/6/0Ad/3/2Ab/2AMAB/6AH/9/7AO/x/7/2AE//AEASAbARAFAP
  'top of the table''s column-1: suit 4': AMAC/7/6AFAIAGABABAh/6/zAF//AH/1/7ASAHAGAO/9/+AJAF/3/1//AMASABAG
  'top of the table''s column-1: ten-of-hearts': AE/2AFAL/4/z//AJ/vAO/7AB/4///+/7/+AKABAHACAD/5/7/z///5/3///6AH/1
  'top of the table''s column-1: three-of-diamonds': /3/xAK/4/7AAAA/1/+/3AD//AD/+/9/1/zAF/0AFAD/2AL/zAM/4/x/z/z/z/y/x
  'top of the table''s column-1: three-of-spades': ACAGAA///6ALAA/vAGAF/+/3/5AJ/7AN/z/+AKAJACAGAD/zAJ/6/+AO/4/6/9AM
  'top of the table''s column-2: ace-of-clubs': AWAL/1/2AK/6/y/2///i/8/+/a/1/r/8/8/s/v/6/7/5/vAJ/6/zABAQ/oADAFAN
  'top of the table''s column-2: ace-of-diamonds': AY/5/2AKAC/7/zAEAN/k/7/w/yAE/7/6/8/j/9/zAW/8AB/5/3AAACAW/r/+AMAQ
  'top of the table''s column-2: ace-of-hearts': ASAJ/+ABADAF/3AB/4/bAA///i/s/rAI/1/z/4AH///7AE/3AOADADAg/s/6ADAQ
  'top of the table''s column-2: ace-of-spades': AZ/4AA/zAD/1/w/4/x/zAP/xACAJ/5/1/2/mAK/2AN/2/3/+/6AN/6An/yAL/zAM
  'top of the table''s column-2: eight-of-hearts': /8AOAMAE/6AE/xANAR/9AC/7AJANAD/0/1AL/y/0AG/4AIAKAF/4AIAKADADABAD
  'top of the table''s column-2: five-of-hearts': AA/1/7AE/8AB/8AGADAI/8/3///+AAAH/8AA/u/zAP/x///2/+/3AJAC/9ANABAQ
  'top of the table''s column-2: five-of-spades': /4ANABAEAM/5ABADALAL/+AHACAIAG/4//AA/0AAAAADAK/3/6/4/8ADACAGAM/3
  'top of the table''s column-2: four-of-diamonds': /9/2/3/8/5ADADAJAJAIAA//AYAGAFAM/3/+AB/9AE/1/2/1/zAHACAFAFABABAJ
  'top of the table''s column-2: king-of-clubs': Ab/7/5/6/4/6AIALAN/Y/0AL/r/x/tAKAB/jAE//AF/6AC///7/4AIAU/3/9/9AN
  'top of the table''s column-2: king-of-diamonds': ATABAF/9/+/+/1AD/+/X/0/0/s/9/0AEAJ/sAI/+/9/5///9AAAL/tAJ/t/3AKAX
  'top of the table''s column-2: king-of-hearts': AE/yAG/5/0ACAG/4AK/t///t/y/2/4AI/3/3/4/0/4AJ/yACAHAMAE/7/o/0/4/8
  'top of the table''s column-2: king-of-spades': AAAI/xAH/2AF/9/6AG/a/lAB/q/u/yAM/3/m/yANAA/xAGAB/+/7AKAX/g/pAFAT
  'top of the table''s column-2: nine-of-clubs': AL/1AAAB/5AG/8AEAJ/t/7/6/6/w/zAH/w/z/3AF/8AD/+AGAK/7/4AO/y/6ANAN
  'top of the table''s column-2: nine-of-spades': AH/y/9AA/2AQAKAGAGAMAPACAC/0ACAA/2ALAA/1AP/yAEAFABAD/1/+AM/+/1//
  'top of the table''s column-2: queen-of-spades': /z/yAFAMAHAG/2/+/yAjAR/4AM//AX/5/7AEAG/0/6/0//AE/0AE/8/zAQ/6/z/3
  'top of the table''s column-2: rank >= 1': /+/9/+//ABAP/2/6/9AZAA/4Ae/3AL/3/9AX/7/9AXABADAB/9ADABATAdAW/5AR
  'top of the table''s column-2: rank >= 10': /y/5AG/9AHAA/w/8/0AFAA/3/+/+////ABABAEAH/6AH/5AFAA/xAE/+/2AG/5/z
  'top of the table''s column-2: rank >= 11': ABAEAHAD/9/1/9/7/vACAB/zAE/6ADADAD/5/8AF///0/y/y/1AF/+AF/0/xAK/+
  'top of the table''s column-2: rank >= 12': /6/7/7/3AJ/3AE/yAEAVAI/2AdACAQ/y/3AG/7/5AC/x/3AJAE/6AG/9ASAA/3AG
  'top of the table''s column-2: rank >= 13': Af/7AFAA/3/y/0AH/v+o/2AD+//2/sAH/1/F/+ALAG/+/u/3AC///2Aq+z/sAAAZ
  'top of the table''s column-2: rank >= 2': /RAA/+/9ADAQ/y/+AEA6/9AAAu/3AO/0/4Ax/1AEAH/9/7AB/4AE/+/QAsAZ/7/b
  'top of the table''s column-2: rank >= 3': /t/8AC/1/6AE/5/0/+AJ/5/3AP/9/6/5/7AOAA/8AEAB/3/7/1/4/5/uAM/+AE/w
  'top of the table''s column-2: rank >= 4': /w/2AD/7/3AF/2/3/3AQ///5AW/5/3/4/3AP/3/5/5/1AD/8/+/6AF/5ARABAA/0
  'top of the table''s column-2: rank >= 5': /rADAGAAAAAG/1/0AFAN/5/+AD///0/4/0AIAFAI/0/4///0/+/1///zAC/7/7/0
  'top of the table''s column-2: rank >= 6': /3/2AEAA/+AD/0///3AG///3AD/8/7AFAA/9/+/2/yAB/9AC/7/9///6/9/5AJ/y
  'top of the table''s column-2: rank >= 7': /x/7/0/7/5AB/+/+/+AA///2AD/5/4AE/8AF/7/2/2/z//AD/4/+AE/5AB/9AC/6
  'top of the table''s column-2: rank >= 8': //AA/5/3AI///6AC/8AK/yABAF/4/6AC/3/+//AC/2AAAH//AA/7/8/+/6AH/9/5
  'top of the table''s column-2: rank >= 9': /9/4AF/3/3/9/1AD/y/8/7/+AEAFAC/9/x/6///9AD/5/0/9/3ACAIAK/2AA/4//
  'top of the table''s column-2: seven-of-spades': /4AO/+/5AI/5/yAHAH/+AQAKAF/uADAIAIAPAKAHAGAHAF/0AEAM/8AKAMAK/2/2
  'top of the table''s column-2: six-of-diamonds': AG/9/+/5AD/7AI/8/3AEAE/vAaAF/+/0ALAF/4AI/8AN/vAL/6AAAHAIAV//ABAL
  'top of the table''s column-2: suit 1': APAG/9/9/5/6AB/x/yAM///8AYAAAN/zAGAX/9AHAZAC/5/+/5AAAJAgAYAU//Ae
  'top of the table''s column-2: suit 2': AFAF/2/0/9AJADADADAIAB/5APAE/6/2AAANAAAHAVAC/9/z///8/6AIARANADAP
  'top of the table''s column-2: suit 3': /5/9AB/9AHAR/w/+/zAU///zAZ/3/+AJ/yAN/5AGAK/1AG/1/3/yAGABAZAZAC/6
  'top of the table''s column-2: suit 4': /3AD/5/7/5AHAB/zAIAWAK/wAL/1AEAH/5AYAD/2AL/6/3/5AAAHAGAAASAU/7/+
  'top of the table''s column-2: three-of-hearts': ACAH/1AF/2AK/z/yAIAD/8/xAN/5AMAK/0/+/3/1///3AMANAFAEAIAD/3AB/8AP
  'top of the table''s column-2: three-of-spades': AO/1AAAD/+/9AKAC/8/wACAAACAK/zAOAI/9AHAGAFAL/6/2AJACAPAWAGAF/5AT
  'top of the table''s column-2: two-of-clubs': /6/w/6/+ACAR/5/xAFAsASAJAdAIAtAJ/4AgAA/yARAB/6/0ACAG/z/8A5AZAIAM
  'top of the table''s column-2: two-of-diamonds': AI/7/0ALAF/+/yAKAQA3ASACAcANAi/7/1AZAQ/9AIAAAHAJAGAAAAABAzAc//AI
  'top of the table''s column-3: ace-of-clubs': AQ/6AJAKAMAIAI/0/3/s/+AC/4AE/6/9/9/yAB/0AOAHAI/3/7/5AGAP/p/6ACAI
  'top of the table''s column-3: ace-of-diamonds': AN/5/5/9/x/1AE/9/1/aAAAD/mAA/y/z/y/p/x/1AJAFAB//AGAHACAc/jAA/6AG
  'top of the table''s column-3: ace-of-hearts': AIAJ/0/1/2/+/3/5///rAI/1/3/yADAB/4/0AC/5AI/3ACADALAG/4Aa/q/5AEAV
  'top of the table''s column-3: ace-of-spades': AW/4/y/x/8AOAM/z/x/nAM/z/u/0/8AC/6/yALAHAPAE/x/0AFAEAFAh/yAO/6AV
  'top of the table''s column-3: eight-of-diamonds': AH/9/x/1/4AB/2/9/5/1AQ/y//ACAIADAN/4AEAL/9AA/8AA/2/zAPAFAFAFAEAC
  'top of the table''s column-3: eight-of-hearts': /8/6AAAG/4ALAL/yAQACAH//AEAL/6AE/3AD/8/1ALAGAQAC/+/9ACAC/7AHAF/5
  'top of the table''s column-3: eight-of-spades': AP/9AC/6/9///1ALAD/9/2/1/v/8/uANAL/0/2/5/4/6AD/4/xAD///+/+AEAHAF
  'top of the table''s column-3: five-of-clubs': ///6/z/4ANACAC/wABAFAF/9ALAB/x/8/xAJACAE///5/u/2ALAD///+/7/2/4AF
  'top of the table''s column-3: five-of-hearts': //AC/0///zAA/8AFAN/1/4/9/8/7/0AO/4AH//ALAP/z/7AMAM/0/5AEAFAL/8AM
  'top of the table''s column-3: jack-of-clubs': AM/9/+/x/4/0/5AG/5/lAI/0/y/7/z/3AG/p/8//AG/2/w/+ALAAAGAG/s/vAJAI
  'top of the table''s column-3: jack-of-spades': AEAA/9/0AO/8/6/6AL/zAPAI/7/3AA/+AE/w/0/1/s/8AQ/0AH/7/5/x/q/j/0/8
  'top of the table''s column-3: king-of-clubs': AK/yAA/6AMADACADAD/h/4AE/u/4/7AAAF/z/yAI/3ADALAA/7/y/0AG/g/vAEAR
  'top of the table''s column-3: king-of-diamonds': AD/z/+AB/6/7ADAA/3/OAFAA/kAB/lACAL/uAJ/5AE/1/xAJAIAN/xAX/i/r/0AD
  'top of the table''s column-3: king-of-hearts': AFAC/4ALAK/0AAAAAG/s/1AA/5/zAC//AJ/o/0AOAF/3///9AN/1ADAN/k/2AOAI
  'top of the table''s column-3: king-of-spades': APAGADAAAN/y/w/w/9/f/5AD/xAC/4AB/x/x/3/4/6AG/9AIAFAI/vAS/n/2AMAP
  'top of the table''s column-3: rank >= 1': /8/3AC///8AGAA/9/5AnAJ/zAiADANAD/7AR/5AEAK/9AFAA/2/7/+/8AcANAB/5
  'top of the table''s column-3: rank >= 10': /+ABAF/8AJ/2AC/9AHAD/9/yAN/2ADAB/2/0/xAI/3/z/3AE/8/9/yALABABAJ/3
  'top of the table''s column-3: rank >= 11': AHACAD//AB/8AG/u/5AD/+/yAEAEAI///+/y/7/5/zAAAC/9/0AJAEAL/0/1/+/5
  'top of the table''s column-3: rank >= 12': AGAHAD/xAA//AB/x/5ANAG/uAh/3AhAI/5AE/0/0AO/+/1///7/7//AHAM/5/6/9
  'top of the table''s column-3: rank >= 13': Au/3AC/2/+/x/2/1//+4/s/w/OAD/t/2AF/Q/u/+AJAG/0AF/zAE/5A5+4/p/+Aj
  'top of the table''s column-3: rank >= 2': /a/+/8ABABAWAA/+AGA8AH//A0ACAV/2/1AlAC/8/8AD/+/4/5/1/4/QA4AcAH/k
  'top of the table''s column-3: rank >= 3': /u/5/5/2/4AD/7ADACAL/zAAAL/7/3/5/6AI/y/4/yAEAA/5AD/4AG/pAKAB/+/n
  'top of the table''s column-3: rank >= 4': /q/////zADAB/3ABADAV/1/4AFAE/y/8/+AQ/4AD/3/2//AD/6/0/9/uAMAH///v
  'top of the table''s column-3: rank >= 5': /1/8/7/y/+AJAC/z/2AL/5AC/+/1/z/z/+/4/6AI/1/2/4/3/5/z/4/s/5/9AG/v
  'top of the table''s column-3: rank >= 6': /0/+AHAC/7/5/zAD//AO/y/1AF/+/wAB/3///3/9/5/1/5/0/8/4/5/1AGAB/3/t
  'top of the table''s column-3: rank >= 7': /x/4AF/z/2/8/1AE/7AN/1/yAH/8AB/3AE/8/+/2/x/2/0/zAG/2AE/z/0/0/9/0
  'top of the table''s column-3: rank >= 8': /6AB///0AB/+/y/1/9/5/3AAAHAD/y/6AC/9ABAEAA/2/+/8/2AF/6AFAA/7AH/4
  'top of the table''s column-3: rank >= 9': AE/1/3/5AGAH/5/yACAK/8/3AQ/6AKAE/5/+//AA/0/4/7/3/4/0/5/+AKAJ/+/y
  'top of the table''s column-3: seven-of-diamonds': AKAHAC/6/5/6ABAAAMABAC/0/9/3AKAI/y/3/0/6AI/8AFALAL/1/4AGAO/6/4AK
  'top of the table''s column-3: suit 1': AE/0/yAE/yAFAA/0/8AKAD/yAM/0AJ/yACAWAF/9AF/6/1/4/2/3//AHAMAQAMAV
  'top of the table''s column-3: suit 2': AKAFAFAA/yAE/3/5ACAMAEAEAf/zAJ/5ACAG/4/3AP/+/zAF/x/5AEAHAZAH/2AE
  'top of the table''s column-3: suit 3': AC/x/y/7ABAQ/xAD/8AaAI//AcAIANACAHAd/z/8AT/3AD/z/6ABAC/9AZAIAAAB
  'top of the table''s column-3: suit 4': AO/1/1AH//AFAHAFAGAb/+/2Ab/9AF/zAFAF/0AKAVAD/4/1/z/6AFADAZARACAS
  'top of the table''s column-3: three-of-diamonds': /0/6AAAD/1/u/9AFAK/6AA/6AIAAAM/8/3/9AE/1AAAIANAIAM/y/+/u/xAGABAA
  'top of the table''s column-3: three-of-hearts': /9AI/8ABABAJ/4AA/3AGACAM/9AMAU/+/9AO/y/9///1/3AC/5AH//ABAA/8/1/+
  'top of the table''s column-3: three-of-spades': AV/5/5/y/7AF/3AH/+AJ/5ALAC/z//AGAMAQAF/+AMAKAM///x/2/+ATAFAN//AC
  'top of the table''s column-3: two-of-diamonds': /8/+AMAKANAP/+/7/7AaAMAQAfADAeAI/+AiAI/5AJ/8AK/6ADAFAM/2AZAe/8/3
  'top of the table''s column-4: ace-of-clubs': AF/3AKAD//AM///5AN/g/+AAADAI/8/7/3/2ADAPAOAA/8/7AC/y/7AP/m/5/6AQ
  'top of the table''s column-4: ace-of-diamonds': AT/0AGAN///5AHAB/z/tAI/y/5AH/9/7/5/y/0ABAP/6AJ/6AH/0ANAO/4AA/8AN
  'top of the table''s column-4: ace-of-hearts': AKAA/5/4ANAKADAD/6/h/y/2/l/5/m/y/8/3/7/yAL/5AG/8/1AN/zAY/u/8/8AI
  'top of the table''s column-4: ace-of-spades': AOACABAA/w/x/w/4AA/h/s/1/i/7/8ANAH/u/8AM/1/4/vAB/0///xAE/c/vAAAB
  'top of the table''s column-4: eight-of-hearts': /w/3AI/2/6/3//AKAGAW/+/t/9/1ABAF/0AHAHABABAMAK/6AL/5/w/tARAGAM/8
  'top of the table''s column-4: four-of-diamonds': /y/4/yABAM/6/8AH/5ASAG/1AO/wAK/5ANAVADAE/5/9AAANAH/6ADAAAT///+//
  'top of the table''s column-4: jack-of-diamonds': AFAEAOAEAEACAEAJAD/tAF/u/z/yAK/6AG/4/wAJALABAJ/x/xAL/7AL/5AC/3AA
  'top of the table''s column-4: jack-of-hearts': ALAEAL/4/6/zADAI///tAH/7/0/v/4AE/4/x/0///1AMAD/y/w/6AD/6/5/3/4AD
  'top of the table''s column-4: jack-of-spades': AIAL/z/x/7AB/8/5/6/sAA/w/w/+/yALAC/z/xAL///7AH/2ALAJAHAD/n/yAGAJ
  'top of the table''s column-4: king-of-clubs': ADAC/2AF/yAC/4AC/2/l//AI/j/3/xAKAJ/y/xANALADAKAF/7AD/uAO/q/3ADAU
  'top of the table''s column-4: king-of-diamonds': AM/9/yAKAH/0/0ADAA/Y/0/y/t/u/0AB/6/n/7AN/2AI/1/8AI/z/8AN/u/7//AG
  'top of the table''s column-4: king-of-hearts': ASAO/5///3AMAKAC/8/r/1/7/1/x/9/0/2/0AKAHAPAHAJACAG/5/4AZ/Y/w/1AI
  'top of the table''s column-4: king-of-spades': AG/5AGAM///y/7AB/s/M/t///r/r/q/7AL/d/rAB/8/7/+AMAI/x/xAc/n/8/7AX
  'top of the table''s column-4: nine-of-clubs': AAAE/wAG/4AN/x/xAH/9///4/5AE/8/+/2ACABABADAAAEAHAM/xAMAI/6/7/8AD
  'top of the table''s column-4: rank >= 1': /2/5/7/0/5//AC/+ABAjAE/7Ac/8AH/5ADAb/+/4AGAA/8/6/6AA/2/9AZAOAGAB
  'top of the table''s column-4: rank >= 10': /9/6/+/+/7/+/1AC/0AH//ADAOAH/5/2AAAF/2/9/3///9AJ/8/7/2/6ACAC/2AD
  'top of the table''s column-4: rank >= 11': ALAA/1/4ADADAF/9/7ADAL/+AE/xAW/2/z/4/7/7/7/3AB/yAA/1/wAQ/1/0AE/7
  'top of the table''s column-4: rank >= 12': /8/5ACAJAFAN/7///4AlAAAFAoACAQ/zAIAK/4/9ABAFAA/7/4AAAGACASAS/8AA
  'top of the table''s column-4: rank >= 13': Am/2/5ABAH/5AB/4/1+t/9AA/OAD/d/6AH/PAD/9AN/z/2/6ADAHAAA5+2/v/+Aw
  'top of the table''s column-4: rank >= 2': /a/4/7ACAEAQ/0/4/9A/AG/4Ap/0AT/6/6Ay/4/8AI/+/6AC/5AD/+/ZAwAXAI/c
  'top of the table''s column-4: rank >= 3': /s/7AA/7ACAEAC/5AHAB/x//AGAB/0/6/5///7/6/zAD/5///8/2/1/nABAC/5/n
  'top of the table''s column-4: rank >= 4': /w/+/9/8/7AG/3/2/7AW/5/zAK/0/4/7/yAG/3AC/u/+/+/2/6/+/9/t//AB/7/k
  'top of the table''s column-4: rank >= 5': ACAB/2AA/9AAAD/8ABAF/t/8AKAC/6AF/4/8AB/3/////+/0/8//AF/2/5/7AH/y
  'top of the table''s column-4: rank >= 6': /x/1/5/9ABAG/+/y/6AD/s/xAH/z/8/+/4/5/3/2/6/0AC/0AA/7AE/uAG/2/+/8
  'top of the table''s column-4: rank >= 7': /+/8/6/4/1AF/yAA/4AI/+AAAC/5/x/4AFAD/0AHAG/0AF/0AG///0/+/0/+/5//
  'top of the table''s column-4: rank >= 8': /////8/7ACAB/6///7AI/9/+ANAB/1/8/+/6/4AAAA/4/2/9ADAFAC/0/4/8/3/7
  'top of the table''s column-4: rank >= 9': AK/7/0AE/zAFAE/z/6AL/y/wAC/0AC/9AGABAG/9/6AA/0AD/0AE/2AK/1AA/+AD
  'top of the table''s column-4: six-of-clubs': /3ABAFAD/z/z/0ANAA/w/3ACAE/5/wAAAL/+/x/y/0AJ/6/2/2/5AEAC/2/z/z/4
  'top of the table''s column-4: suit 1': ///1///1/+/9/1AF/0AVAKADARACAG/+/wAM/8/7AT/yAK/+/6/7/0ASANAM/7AA
  'top of the table''s column-4: suit 2': ANAFAD/8/+AG/0AD/8AhAC/4AS/9AS/7AHAX/9/1AK/3/z/2AFABAHABAeAKAGAP
  'top of the table''s column-4: suit 3': /6/7/+/3/5/7/8/4/+AkAGAGAQ/+AG/1/1APAA/7ABAI/yAGAI/0/z/+AGAZAB/2
  'top of the table''s column-4: suit 4': /8/1AGAB/7AL/z/2/yAbAI//Af/1AP/1AEAK/9/3///1/0/0/+AH/4AHAYAJABAG
  'top of the table''s column-4: ten-of-clubs': /+AG/8AMADAOAI/8ADAKAH/+AEALAD/8/0AK//AN/4ABAD///4/7ABAJAQ/8ANAJ
  'top of the table''s column-4: ten-of-diamonds': AHAC/z/0/x/9ALAB/9/wACAB/4/9AA/3/2/4ADAMAHAC/3/1/2AM/0AMAGAD/3AI
  'top of the table''s column-4: three-of-diamonds': AG/2/7/0/3/5AFAK/t/7/2/7ADAC/2/7/z/5/wAIABAH/9/zAK/3ACADAE/+/yAD
  'top of the table''s column-5: ace-of-clubs': AXAB/4AN/xADAE/+AF/RAH/yACAB/wAD/2/kAI/6AMAE/2ABAFAD/6AN/pAC//AI
  'top of the table''s column-5: ace-of-diamonds': AOAF/8/9AKAL/u/3AM/kABAC/r/3/wAK/+/r/1/2AVAJAD/y/3/0AGAe/0/3ALAV
  'top of the table''s column-5: ace-of-hearts': AF/2AEAH/+/yADADAC/iATAD/t/zALAMAJ/4/7//AKAKAF/9/zAE/zAT/0/xAHAK
  'top of the table''s column-5: ace-of-spades': AJ/9/9ADALAFAC/3/w/e///6/rAJ/8ALAC/2AJ/6/9AC/y/5AFAG/2AO/1AD/2AT
  'top of the table''s column-5: five-of-diamonds': /4/5AG/9AAALAEAA/9/k/4/w/9/2/kAMAO/v/0AM/7/1AIAC/5/3AG/5/9/4/8/1
  'top of the table''s column-5: five-of-spades': AH/5/+/4AK/5AE/u/9ALAE/zAH/v/1AL/1AFAJ/y/z/x/3/3AAAFAAADAM/+/7AM
  'top of the table''s column-5: king-of-clubs': AXAJ/x/y/8ABAD/u/7/h/7/t/0/t/pAL/4/nAG/5AH/x/2AM/+/1ACAH/p/4AH/+
  'top of the table''s column-5: king-of-diamonds': ANADAB/y/2AGAB/1/1/j/9/2/6/8/5AGAE/q/w/1/4/x//AC/zAL/xAA/l/t/0AB
  'top of the table''s column-5: king-of-hearts': AKAB/0/4/0/4AK/z/z/Y/1/2/vAK/5AA/9/iADAF/+/3/zAC/zALALAO/o/yACAK
  'top of the table''s column-5: king-of-spades': AT/4/sAB/xABABAG///i/7AG/m/1/2AO/8/z/zAOAC/zAHAJADAD//AP/3/5/2AM
  'top of the table''s column-5: nine-of-diamonds': AE/+/0/4AG/w/1/x/xAP/wAKAM/9AN/6/z/8/wAKAJAI/7ABAJ/7/5/+AE/4/z/3
  'top of the table''s column-5: queen-of-hearts': /9/1/x/3AP/6AG/x/4Af/y/yAfAFAGAD/+AMAHALAKAA/8/5/7AG/5/rAOALADAD
  'top of the table''s column-5: rank >= 1': /+/7/9/9//AL///2/7AhAG/4Ad/5APAA/4AX/8/6AUAC/6/2/4/2AEAGAdAXAAAF
  'top of the table''s column-5: rank >= 10': AEAD///xAA/6AC/0AEAA/z/wAE/9AFAAAA/4/0/9AC/z///1AD/y//AC/9/2ADAR
  'top of the table''s column-5: rank >= 11': AJAI/5AF/6/0AB/z/4/9AB/yAGABAJAB/y/1/0/2AG/0AD/9/3/5/4AG/5///5AG
  'top of the table''s column-5: rank >= 12': AD/8AB///6AJ/2/0/0AWAA/+Am/wAUAA/8ASABAM/7/7AIAAAC/+/2AJAVADAEAB
  'top of the table''s column-5: rank >= 13': A0/yAE/8/0/4///z/1+q/5/6/M/9/pABAH/O/6AAAK/5AF/2AI/7/zAr+9/a/0Ac
  'top of the table''s column-5: rank >= 2': /T/4AE/8/1AI/0/z/7A6AE/5Av/8AN/2ADAq/7/5APAA///3/9/4/7/XA0AaAH/u
  'top of the table''s column-5: rank >= 3': /7ACAE/3/+AA/+/0/7AC/yABAL/+/y/+///8ABAD/3/4/5/6AB/7AE/4//AF/5AC
  'top of the table''s column-5: rank >= 4': /zAEACAB/1/8/1AA/7AW/6/zAR/1/7/5AEAH/8/9/3AC/8AF/z/4/7/wAH/+///4
  'top of the table''s column-5: rank >= 5': /v/7AC/0/+AA/2/x/+AH/q/2AD/3/uAE/y/5/7/6/4/8AA/0/+/7AA/u/z/8AAAB
  'top of the table''s column-5: rank >= 6': /+AEADAB/1AA/z/3AGAG/p/8/9AC/6AC/2/4/3/9/4AA/2/8AF/6/0/1/0/4AA/5
  'top of the table''s column-5: rank >= 7': /z/2AB/6/zAA///0ADAF/4AD/8AG/7AD/6/4ABAD/z/4AF/4/4/2AE/s/+/7/7/9
  'top of the table''s column-5: rank >= 8': /5/0/8ACAB/+AF/1/6ASAC/xAO//AE//ABAKAF/6/8/9///7/1AGAB/vAI/8/7/6
  'top of the table''s column-5: rank >= 9': AE/6/2ABAD/8AF/zADAE/7/wABAB/6/zAG/zACAF/4/1/9/9/4AD/+/4///+AIAC
  'top of the table''s column-5: seven-of-clubs': /5AGANAI/zAR/x/zAKAWAI/0AFAB///z/3AH/1/zAO///+AFAB/5AD/6ACAHABAF
  'top of the table''s column-5: seven-of-diamonds': AQ/2AA/0/z/7/4/xAF/sALAE/5/x/3/4/8AAAGAKAAAK/zAI/0AA/z/9/9/9/7/4
  'top of the table''s column-5: six-of-hearts': AJAH/9AD/2/2/1AB/9AZ//AEACAEAOAIAI/+AH/8ANAC/9AIAD/2ADAKAHASAFAI
  'top of the table''s column-5: six-of-spades': AAACAK/5ABANAE//AJAB/8/3AA/z/8/8AJ/4/y/2AM/1//AJ/5AHAC///8AD/7/5
  'top of the table''s column-5: suit 1': ADAIAEAB/5AH/0/5ADAYAO/7ANACARAD/xAd/+AAAG/3/9AE/3/5AFAEAPAUAAAE
  'top of the table''s column-5: suit 2': /5AB/9AH/7AMAGACACAeAP/1AU/9AM/6AAAI/5ADAD//ACAB/+AAAJADAKAI/0AE
  'top of the table''s column-5: suit 3': AH/0AIAAADAE/8ABACAeAG/7AZAF/+/7/9AW/6AKAW/yAD/8/w/0ACAWANASAKAF
  'top of the table''s column-5: suit 4': AT/9/7/xAD/8AG//ACAT/x/1Aa/9AUAGAAAR/xAEALAFAJ/z/x/zAKAKAHAP/6Aa
  'top of the table''s column-5: ten-of-spades': AJ/5/3/3/2AN/+AC/8AO/6/5/9AIAHAAAA/4/3AGAP///8AEAJ///1AJ/5AG/8/8
  'top of the table''s column-5: three-of-clubs': /7AMAF/+AAADABAA/z/4/6/7AJ/1AAAI/+AL/t/4AK/3/3/0/2AEAKAB/3AM/yAN
  'top of the table''s column-5: three-of-hearts': AF/6/0AJ/7/7/3ABAGAAAGANAFAAAB//ADABAEACAPAL/1AHAMAJ/2AB/5AN/7AO
  'top of the table''s column-5: two-of-spades': /+AIAHAN/+AN/+/z/2AlALAIAj/0ARAB/yAb/x/8AKAGAEADAF/z/8/8AoAO/+AL
  'top of the table''s column-6: ace-of-clubs': AF/yANAN/5/zAJ/2/6/o/oAG/p/3/7/8/8/qAJACAGAH/z/6/8/9/9Ad/lAA/5AO
  'top of the table''s column-6: ace-of-diamonds': AOAB/tAGAJ/1/0AEAJ/w/9/2/o/8/9AM/0/nAIAKAEAK/2/7ABAN/zAY/sAA/9/+
  'top of the table''s column-6: ace-of-hearts': ASAL/0///6/1/3/1/3/b/4///y/y/5//AL/zAA/6AQ/3/5///7/9AKAX/rAK/1Ah
  'top of the table''s column-6: ace-of-spades': AQ/1ALAA//AC/3AK/5/p/5AF/uAJ/y/+AIAAAG/6AZAL/7/5/7AOAIAa/vAP/2AK
  'top of the table''s column-6: eight-of-clubs': AQ/z/8/+ADAF/8/3/7/1AJABAI/5/2/6//AM/+AAAC/1/3AH/+AAARAP/3AI/9AH
  'top of the table''s column-6: jack-of-diamonds': /p/4/8AFAH/2/y/2AEAD/7AK/9AB/+/x/1//ADAO/w/x/yAD/3/8AJ/k/2/3AI/w
  'top of the table''s column-6: king-of-clubs': AHAI/9/6/2/7AL/6/3/m/y/z/r/u/0AF/x/f//AF/zAMAD///5///3AA/c/1/yAP
  'top of the table''s column-6: king-of-diamonds': AX/y/s/5/0/9/9ABAK/f/4/z/rAB//AE/y/q/xALAP/3/0AC/z/2/8AP/e/xAEAX
  'top of the table''s column-6: king-of-hearts': AVAF/9AJAK/1/4AKAE/n/5/8/u/1/1AAAF/j/w//AL/5/2/3/xAI/0AZ/w/3AIAT
  'top of the table''s column-6: king-of-spades': AVAG/5AE/z/8AK/5/9/a/z/1/zAC/9ALAD/p/7/1/8AD/wAD/0ALACAN/y/t/zAN
  'top of the table''s column-6: nine-of-clubs': AOAJAG/4AJ/1ALAL/3/6/9/wAC/7ABANAK/9/5///9ADAKAO/6/3AIAIAA/3AMAF
  'top of the table''s column-6: nine-of-diamonds': AGAB/7/7AL/9ACAKAAAD/6/1AL/xAC/2AL/4/8ABASALAN/1AJ/3/8AT/+AF/5//
  'top of the table''s column-6: rank >= 1': /u/7/8/8/5AO/9/z/9Ae/9/7Af/4AN/9/9AaACAFAR/1/9/7///1/2/+AfAZ/5/+
  'top of the table''s column-6: rank >= 10': /7/3/9/5///2/4/6/xAGAB/9AP/+AJ/4/9/zAA/7AAAD/y/6/yAEAH/+AC/yAA/5
  'top of the table''s column-6: rank >= 11': /9/0/8/5/4AD/4/2AB/y/2/vAE/+AIAA/y/v/vAIAI/7/3ABABAEAFAS/r//AFAK
  'top of the table''s column-6: rank >= 12': AEACACAFAB/7/2//AJAQANAEAV//Aa/1AAAN/z/2AUAAAI/2AJ/z/xAbAMAbAMAY
  'top of the table''s column-6: rank >= 13': A0/6AG/4/7/5AB/y/6+l/8/0/RAH/qAK/6/I/rAEAKAE/s//AH/8/6A5+4/zAJAc
  'top of the table''s column-6: rank >= 2': /KAA/1//AAAU/8/7/+A4/5/0Au/7AQ/1ADAs/4AE/8/////9AE/+/5/PAxAT///X
  'top of the table''s column-6: rank >= 3': /j///3ACABAI/2/1AFAS/1/zAAAB/2/6//AB/z/5/7AC/+AB/5/0/2/kAD//AA/g
  'top of the table''s column-6: rank >= 4': /q/6/1/9ACAH///3AAAV/t/zAFAA/8///+AFABADAE/3/1AD/+///4/lAH/////r
  'top of the table''s column-6: rank >= 5': /t/5/7AE/8AE/z/9/8AB/z/8AC/7/v/5/9AF/9/9/9/zAA/4/8/8/+/t/4AIAB/1
  'top of the table''s column-6: rank >= 6': /+/1AB///5/8AC/y/9AC/y/4AK/5/1AD/7/6ACAAAI/4AC/8/+/9///9/7AIAA/4
  'top of the table''s column-6: rank >= 7': ///5/6///+/4/3/5///8/5ACAE/5/0AF/1/9/zACABAF/8/z/1/7/+/2ABAC/7/2
  'top of the table''s column-6: rank >= 8': /2/0AAAAAB/+/y/5AA/8/9/4AE/8AA/7/4/6/1/6/9/1/0AF/6/3/9/+///5AE/0
  'top of the table''s column-6: rank >= 9': /7/2/5AE/3/5/8/0AFAK/w/5AF/4AL/2/xAA/6/4AC/5/3/1/2AG/7/9/4/3AJ/p
  'top of the table''s column-6: suit 1': AA/zADAD/z/8/9/6ADARAE/2AHAIAMAD/2ATAIAIAT/x/1AF/1//AIAVAOAHAAAI
  'top of the table''s column-6: suit 2': /z/5///8AA/7/0/0AJAO/8AEARAEAG//AHAKAH/5AGAIAIADAE/5AD/1AVAJACAB
  'top of the table''s column-6: suit 3': AI/+/9/y/7AJAD/4AKAR/6ADAFAFAE/9/0AK/6/6APAE/6AF/5AB//AFAQAK/1AG
  'top of the table''s column-6: suit 4': AA/2/0/2/6AMAA/tADAjAH/4AYABAGAJ/4Ac/3AAAJAH/z/7AI/5/1AIAmAOABAN
  'top of the table''s column-6: three-of-clubs': AC/x/1ACADAA/yAGAJ/0ABAF/+/4/3/5AJAJADAGAIAD/8AM//ABAMAJABAL/4AL
  'top of the table''s column-6: two-of-hearts': /+AI/9AL/0/5/4/7AIAlACAMAr/+AcABAMAWABAA/8AL/zAG/7ALAH/vAcAc/4/z
  'top of the table''s column-6: two-of-spades': /z/8/9/5/8/6/3AF/wAlAJANAU/xAdAC/1Ag/5AEAV/yAC/9/8AK/8/0AeAgAC/6
  'top of the table''s column-7: ace-of-clubs': AVADAE/x/wAG/2AG/3/W/4AF/xAE/o/8/z/u/2AGAVANAAAL/y/y/+Aq/gACAJAa
  'top of the table''s column-7: ace-of-diamonds': AT/2/z/+AF/6/8/3AI/o/8AH/s/6AAAIAI/vAE//AA/x/zAN/2AGAHAf/1/1/4AI
  'top of the table''s column-7: ace-of-hearts': AXAOAAANABANAK/6/5/U/3/s/1AD/4AD/0/m/5/1AB/+/2/7AFAAAIAQ/rAA/8AP
  'top of the table''s column-7: ace-of-spades': AVAMAB/1/w/wAFACAI/OABAF/v///l/9/z/n/8ABAG/8/4AB/yAG/1AY/u/yALAK
  'top of the table''s column-7: eight-of-clubs': /1/5AN/y/4ACAL/+AJAP/8/vAR/1ACALAKAF/6AFAJ/xAPAD/5ADAB/1///5AI/6
  'top of the table''s column-7: jack-of-clubs': ALAI/8/4AHAO/7/+AK/v///1/4AC/6AD/x/+/zAEACAFAMAIAGAD//AUAM/2AEAA
  'top of the table''s column-7: jack-of-diamonds': AI/xANAEAKANAN/4AL/8/zAF/7/+/5ACAI/s/+AJ/4ACABAAAKAJAJAC/8/v/7/+
  'top of the table''s column-7: jack-of-spades': AV/0ABAI/6ANAHALAA/v/1AF/+/v/oAN/8AB/6/8ATAL/1AM/2AHAKAS/yAGAFAS
  'top of the table''s column-7: king-of-clubs': /3/3AC/1AG/tAB/+AD/j/5/+/0/t/1AE/1/f/z/4/+/5AA/y///9AE/3/c/7AC/2
  'top of the table''s column-7: king-of-diamonds': AKAGADAJ/3/4ABAEAB/j/8/u/u/2/8/6AF/h/2AL/x/x/5AH/5/4ACAG/c/k/2AB
  'top of the table''s column-7: king-of-hearts': AHAC/w/8/9AGAF/v///VADAG/eAI/p/3/+/i/vAF/3/+AIAF/7/zAKAH/a/xAEAE
  'top of the table''s column-7: king-of-spades': AUABAAAEALAIAA/1/1/wAF/8/l/1/5AJ///1/3//ALAHAF/7/1///2AX/2/r/+/+
  'top of the table''s column-7: rank >= 1': AH/1AD/zAAAK/6/y/7AgAI/5Ae/7AUAB/2Ab/5AGAP///5/+/3/8/3APAYAR/+AQ
  'top of the table''s column-7: rank >= 10': /8///2AF/9/3/3/z/0AB/7/6AR/8AN///2/6//AG////AA/0/7AG/yAF/8AF/3AD
  'top of the table''s column-7: rank >= 11': AN/y/9/+///9/+AAAB/+///uAK/wAJABADADABAMAGAG/9/6ABAIACAUAG/+ALAS
  'top of the table''s column-7: rank >= 12': /r/2AG/4AKABAH/8/4AhAC/zAq/1Ag/zACAQ/4/+AI/3AC/x///6/4/yAWAK/8/+
  'top of the table''s column-7: rank >= 13': AX/9/w/0/x/t/v/wAD+6/x/1/W/x/uALAB/PAB//AC/2AAAE/+AL/7Aw/D/jACAX
  'top of the table''s column-7: rank >= 2': /iAD/4/8ABAT/6/7AGA3AC/9Av/+Ac/5ABAo//AEAJ/2/9/8AA/6AG/kA1Aj/7/q
  'top of the table''s column-7: rank >= 3': /7AD/3/6AAAG/5/5AHAL/v/4AD/3/7AAAD/6/4AD/6///9/3/5/3/8/vAH/7///4
  'top of the table''s column-7: rank >= 4': /5AC///5AEAJ/8ADAEAV/v/6AM/+/6/0/+ABADAF/9AD/6/3/5ADAA/1AJACAJAB
  'top of the table''s column-7: rank >= 5': AC/0/+/7/6AD/y/1/2/7/q/1AM/8/q/3/8AA/4ADAC/3AA/8/7///6/9/4/1/7AD
  'top of the table''s column-7: rank >= 6': /4/5/0//ACAA/0/xAD///u/8AGAF/t///////9AF///9/7/+ACACAFAK/8AD//AC
  'top of the table''s column-7: rank >= 7': /+/6/+/0AFACAD/zAA/+/z/1AL/0/6AB/6/4/0AIAB/2ABAE/3/3/5/9/zACACAI
  'top of the table''s column-7: rank >= 8': /8/+/+/5/9ADACAA/+AK/7/0AA/5AN/4AFAB/3/5/2/6ACAB/yAA//AD/7/+AK/8
  'top of the table''s column-7: rank >= 9': ///8/2/+/8AC/+/0/7/6/0/1/6ABAB/7/5/0/0/9/5AC/2/+ACABACAB/2/2///7
  'top of the table''s column-7: seven-of-clubs': ANADAL/1ADAG/+/0AN/8AAAI/7/9/+/9/5/5AOALAP/+//ADAO//AMAGAHAJAC/8
  'top of the table''s column-7: seven-of-diamonds': /8AG/y/8AI/7/y/8AP/8/+/1AMAF/7/9/+AJ/5AD/6ACACAAAN/0APAGABAD/7AJ
  'top of the table''s column-7: six-of-hearts': AG/1AC//AI/0/y/+/6AN/1AB/8/1AE/6/6/+/3AB/5/8/3AM/zAH///6/+AK/7/5
  'top of the table''s column-7: suit 1': AOAI/3/3/yAA/x/6/2/8AR/4AXABADAJ/7AA/+AFAW/8AJ/4ADAEABAYASAQ/1AS
  'top of the table''s column-7: suit 2': AAAE/5/+AKAI/x/xAEAXAH//AOAEAKAH/0AT/8/3AK/6/8AEAFAG/z/7AEAF/5/6
  'top of the table''s column-7: suit 3': /9AH/1AB/9AR/2/0/5AcAHADAc/+AM/3/3ASAH/6AH/+AF/4/zAGAEAQAYAOAD/9
  'top of the table''s column-7: suit 4': AFAF/3/x/5/6AA/7/7AhAFABAY/5AS/y/1AK/5AJAJ/6AJAJ/9AF/2ANAhAV/+AT
  'top of the table''s column-7: ten-of-clubs': AB/3AFANAI///0/8/0/4/1/6/6/z/9/6AFAM/xABAGAB/u//AFAJAIAXAG//AEAD
  'top of the table''s column-7: ten-of-diamonds': /z/3/x/0ANAB/5/1/yANAG/zAMAG/1/4/yAG/tAGAJ/5AK/3/3AO/x//ABAFAAAE
  'top of the table''s column-7: three-of-clubs': AJAB/y/9AFAAAC/1/0/y/9/8AD/4/0/0/z/0AH/5/wAC/z/4AMAH/6AD/4/4/x/9
  'top of the table''s discard: eight-of-clubs': AQAGALAE/9/0/1AN///5AA/4AM/8/7ABAHAB/zANAQAAAE/4/8AM/zADAO///6AE
  'top of the table''s discard: eight-of-diamonds': AI/z/7AHAL//AK/4AIAL/7/5AO/6/9ACAJ//AEAOALAM/y/0AKAF/7AA/7ABAKAA
  'top of the table''s discard: eight-of-hearts': AGAHAM/8AM/4ACAF/7AGAPAJAI/8/0/6ADACAK//AI/7AJ/1AE/5AO//AD/2/6/9
  'top of the table''s discard: eight-of-spades': AA/3/6AJ/2AN/6/4/7/6AEAAAA/9///+/4/4/v/5AK/y/2/9ADAG/1ALAH/9/1AQ
  'top of the table''s discard: five-of-clubs': /7AO/5/1AL/8ABAB/5AJAJ////AHAF/7/3AE/wALADAMAH///4AEAM/+ADAE/6AG
  'top of the table''s discard: five-of-diamonds': AM/+/9/4AK/2ACAIACAGADAD/7/5AHAMANAIAK/6///1/w/1/0AI/+AAAFAK/6AJ
  'top of the table''s discard: five-of-hearts': /4/6AN/yAH/yAB/5ALAJ/3/wAI/7/6ANAI/+AB/zAO/+AK/+AIAD//AGAJAIAN/8
  'top of the table''s discard: five-of-spades': AKAJAFAOAB/1/y/4ANAG/3/8///wAF/3AKAAAFAL///x/6AE/xAFANAHAE/9AEAF
  'top of the table''s discard: four-of-clubs': /3AHAAAFAIAN/+/6AGAJALAK/7/7/1/6/3/+/4AJAEAJAEAG/zAK/7/6ARAK///9
  'top of the table''s discard: four-of-diamonds': AN/0AI/6///4/xAH//AP/7AIAI/x/7/0ANAA/4AAAJAK///yABAN/y/5APAGADAE
  'top of the table''s discard: four-of-hearts': ADAE/1/5AAAG/+AJ/1AJ/6AAARAEAB/6/3AEAJ/5AHACAN/4AIAG/x/+AIAG/5/+
  'top of the table''s discard: four-of-spades': /8/0/2AH/xAHAMAG/4AKAL/tARAJ/+AOAB///zAI/5/yAEAJAAAG/9AEAP/6ABAC
  'top of the table''s discard: jack-of-clubs': ANAI/x/9AM/1/9/6/9/5/8/1AD/w/6ALAA/+/4/+AAAK/8/9/2/7ACAN/uAE/1/2
  'top of the table''s discard: jack-of-diamonds': AHAB/x/7/2AEAK/8/x/x///3AC/9/7/5AD/y/5/0/8/y/+AK//AOAK/8/7/0AD/x
  'top of the table''s discard: jack-of-hearts': AR/8/8ADAN/4/x/5/0ABAF/z/2/3AH/zACAD/zACABAG/9AL/8/x/5AP/z/6ALAE
  'top of the table''s discard: jack-of-spades': ///7/4/7/4AJ/1AC/7/xAB/+ANAIAAAM/9/2/8/9AE/8AEAE///3/4/3/v/9/5/2
  'top of the table''s discard: nine-of-clubs': AEANAF/z/xAHAGANAJ/8AN/4ADAL/4/0/1/1ABAHAG/3ABAL/7AKAOAI/9AG/5AG
  'top of the table''s discard: nine-of-diamonds': AL/4/7/z/y/7/2/5/0AGAOAD//AEAO/8AB/7/7/9/7ABAEABALAM/4AH///4AIAH
  'top of the table''s discard: nine-of-hearts': AGAA/9/1/y/6/wAG/zAGAUABAA/0/1AO/z/3/1AI/z/3AFAD/5/3AGAI//ABAJ/2
  'top of the table''s discard: nine-of-spades': APADAI/+/2/4/6AKAH/4AE/6AJ/u/9AA/wAI/9APAHAM/xAH/0/y/8AA/6/4/5//
  'top of the table''s discard: queen-of-clubs': /w/2AA/7/6AJAK/6AHAyAG/vArAEADAGAIApAF/2AEAC/wAOABAFAI/oAjAV/3/w
  'top of the table''s discard: queen-of-diamonds': /lAJ/0AHANAE/2/5//A8AB/7Ag/8/9ADAEAnAAAE/9/8/zAM/1AD/5/iAqAKAJ/l
  'top of the table''s discard: queen-of-hearts': /2AN/zAIAG//ALAKAKAy/3/0AVAEAG/y/9Aj/9/6AA/9AMAC/2AHAF/yAmAI/2/t
  'top of the table''s discard: queen-of-spades': /vAF/8/8ADAA/w/9/8A+///wAMAIAJAI//Ag////AC/1/yAB/1/0/1/jAjAZ/8/q
  'top of the table''s discard: rank >= 1': /UAC/8AB/+AL/0/1/5Ab///+AX/0AG/4/9AQ/0AE/6AC//ACAA/+AC/QAWALAG/c
  'top of the table''s discard: rank >= 10': /2AHAC/6/+/6/0/5/6APAG/0Ac/uAEAJAGAF/y/8ABAD/0/+///7/6/0/w/9///2
  'top of the table''s discard: rank >= 11': /+AI/6AD/y/2AD/6/0AQ/wADAV/zAF/z/9AOAEAH/4AH/+/1ADAH/x/6/4/5AL//
  'top of the table''s discard: rank >= 12': /p/3/z/1/w/1/+/v/xAh/z/wAW/vAG/4ACARAEAEAK/9/4/9AD/6AC/rAQAH/+/s
  'top of the table''s discard: rank >= 13': BB/5/3/+AH/n/z/z/9+MAE/z/CAD/yAFAF+o/6/zAPAGAEAFAJAE/5BT+X/q/zA0
  'top of the table''s discard: rank >= 2': /I////AB/2AF/4/6ABA8AB/6Av/+AN/5/2As//AB/9/8/3/2/9AAAB/DAyAWAE/e
  'top of the table''s discard: rank >= 3': //AB/8/8/4/+/1/z/8AFAN/7AM/7AD/4/+/7ACADAG//AE/+/9/2ACAE/6/6/3AF
  'top of the table''s discard: rank >= 4': AQ/7/6/2AB/8/3/8/2AFAD/wAS/1AE/9/5/z///7AC/0/9/9AC/7/+AC/5//AC/+
  'top of the table''s discard: rank >= 5': AO/7AB/7/6/6AD/7/7/5AO/0ANAAAGAB/5/xAD/+AH/0/3/8/4/+AAAL/7/+/7AG
  'top of the table''s discard: rank >= 6': ASACAD/6AB/z///1AE//AP/8AS/z///9/1/0AC/2AA/8/9//AFAC//AF/4AC/9AJ
  'top of the table''s discard: rank >= 7': AT/7AF///9/6/+/2/1/4AH/xAR/7///9/6///1/5AA/7/7/7//AB/6AM/7ABAJ/8
  'top of the table''s discard: rank >= 8': AGAB/3/5AE/z/7/w/8AGAA/7AS/v/7/1AD/6/2/2AC/9ACAD/2AG//AH/vAA/2AM
  'top of the table''s discard: rank >= 9': /8AA/6/9/5/2/3/u/9/////3AO/4/6/7AAAE/9AJALAD/8AG/4/2/5AF/3AJAFAD
  'top of the table''s discard: seven-of-clubs': ACAMAB/7AIAEAE/3/5/2/6/6ADAGAM/7/yADAAAKAHAKAK///1AE/4/9AA/+/9/1
  'top of the table''s discard: seven-of-diamonds': AKAD/7/y/4/+/9AA/7ACAL/0AM///1/x/1AF/3AN/3/4AL/1/y/5/+AKACAC/5AN
  'top of the table''s discard: seven-of-hearts': AHAH/8AIACAD/xAA/4AKAG/0/7/x/5/+AIAD/6AB/5/9/w/9/7AL/2AEAK/8///8
  'top of the table''s discard: seven-of-spades': AEAA/2AG/z/9/x/6/x/9AK/0AFAL/+/1/5AGAIAFABAJAG//ALAE/y/6AB/2//AE
  'top of the table''s discard: six-of-clubs': /5/1AEACADANAKAMAJ/0/2AE/6AD/7/9AMAAAG//AJ/y/3/3ANAGAOAE/5AEAGAI
  'top of the table''s discard: six-of-diamonds': AG/xAJAA/xAOAA/9AI/6/9AKAC/8AL/3AK/+/0/+AKAL//AAAL/4/y/3/4AE/2/9
  'top of the table''s discard: six-of-hearts': AB/yAJ/2AIAHAIADAEAE/yACAK/yAH/8ACAB/yAIAI/6/5ABAB/xAIAIAQ/9//AB
  'top of the table''s discard: six-of-spades': /9/3AJ/4/2/0AE/1AC/1AEAHADAKAK/5/9/5/4AOARABAG/4ABAOALAQ/+/+AF/8
  'top of the table''s discard: suit 1': /3AG/5/y/5AE/1/2/3ASAA/1AL/3AI/6AGAM/0ADAG/5AG/1/4AA/0/0AVAI/5/9
  'top of the table''s discard: suit 2': /xAEAC/9/9AG/3/zAGAZ/3/1AM/7AH/+ACAG/7/+/z/0/yAHAG/z/y/3APAIAI/y
  'top of the table''s discard: suit 3': /3/4/y/4/6///v/3//ARAE/uAT/xAB/6/8AW/0AHAF/6/3AJAF/+AD/vAKAOAI/1
  'top of the table''s discard: suit 4': /7AH/w/9ABAG/x/1AGAVAA/wABAGAG/7ABAS/z///4/9/7/+AA/z/+/6AM/+/9/1
  'top of the table''s discard: ten-of-clubs': /8/0AAAL/+/2/7/+AA/7AK/+//AD/9/5AJAJAJAN/0/yAOAKAD/6AP/8ALAF/yAQ
  'top of the table''s discard: ten-of-diamonds': AEACAJ/7/////z/1/7ACALAJAJAI/3ALAF/5/y/3AEADAAAKAI/+/xAIAD/4AHAJ
  'top of the table''s discard: ten-of-hearts': AIALAP/8APADAG/4/8AK//AJ///4/8AO/3AC/7/+//ACAAABAI/1/3/+AAAM/yAN
  'top of the table''s discard: ten-of-spades': AG/zADAEAC/6ABAAAF/+AH/z/8/9/4/4/5AB/3AHAN/8/8/6/z/7AI/2ALAG/1/3
  'top of the table''s discard: three-of-clubs': /1/yAEAAAIAIAD/2ADARAJAKAKADAXAN/+AE/v/5AAALAFAD/8AL/7AIACAOAJAJ
  'top of the table''s discard: three-of-diamonds': AG/3/+/y/9AJAE/4/8AR/x/7/+/+AHAKAFAFAGAI///8/+AF/y/4/4/9AAARABAD
  'top of the table''s discard: three-of-hearts': /4/7/x/6AL/4/x/z/5ACAK/5AD/wAPAK/wAD/w/1AM/7/4AK/9ANABACAPAE/3/+
  'top of the table''s discard: three-of-spades': ACAE/5AKAIAQADAE/7AEAFADAGAPAJ/yAO/8/1/1ABAJAJ/+/yAO/+ANALAR/5AA
  'top of the table''s discard: two-of-clubs': /lAIABAD/8/3/9AM/7BEAE/8AzAHAd/8/4AwAK/0ACAGAKAI/1AL/5/yA+AnAK/7
  'top of the table''s discard: two-of-diamonds': /wAK/7/5AGAFAI/+/5BI/6/yAw//AlAE/0ArAL/5AC///4/8/6/1AL/1A/AqAAAB
  'top of the table''s discard: two-of-hearts': /r/0AD//AM/7/0/6/4BMAH/3Af/yASAAACAhAIAAAGACAB/yAG/0/x/nA8AcADAA
  'top of the table''s discard: two-of-spades': /q/6AO/zACAK/yAL/8BP/5AAAW/zAXAM/8A4/3/8AC/0ANAMAAAJ/x/uA1AT/7/q
  'turn >= 1': /b/9///5/4AK/5/0/6Ac///6AX/+AE/1/1AU/8/9/v/4/2AB/0/6/9/XAVAN/4/b
  'turn >= 10': AG/+/x/7/3AD/8AA/5/+/q/7/7/2/qAE/9AH/8/4AIAE/7/9///9AB//ABAB/2AF
  'turn >= 11': /+/8/3AA///9/4/6ACAH/2///8/9/tAGAD/5/5/5AD/0/7AB/5AA/+/+//AL/3AK
  'turn >= 12': ///6/3/3/+AH/+/6/3AA/5/wAD/x/k/7AAAH/6//AO/z/4/7/6AC/2ADAHAEAGAH
  'turn >= 13': AE/6/vAA/+/5/+/3/y/8/x/w/8/v/t/9/7AB/5/4ANAC/7/4/9/1/x/+AEAQ/+AM
  'turn >= 14': AG/5/5/8/3ABAC/w/6AI/t//AF/2/n/+/+AG/yAHALAE/v/3/0///3ADAFADADAD
  'turn >= 15': AK/9/y/9/1/5/5/6/2/9/0/1/+/9/x/5/z/9/1/6AE/5/8/9/3/z/zAO/5AJ/+AG
  'turn >= 16': AH/9/4/+/1/+/z/0/+/6/2/0AA/+/mAD/2AB/sABAH/3/9AB/8/2/0AH//AJAGAB
  'turn >= 2': /k/7/1/0/1AF///1/2AI/s/0AOAC/3ACADABAAAE/zAA/7AD/1AC/7/fAJABAG/p
  'turn >= 20': AP/7/7AA/0AD/4/9/sAK/0/u/6/v/i/5/3///u/6AJ/4/u/5/6/8/9AJAOAEAAAF
  'turn >= 24': AS/2/9/z/0/3AA/6/r/R/r/7+//y/SAK/9/e/xAK/z/+/9AG/6/4/3AO/S/eAIAH
  'turn >= 28': AR/6/w/z/r/0///5/4/Z/4/+/J/7/p/3AH/w/2/6AHAC/r/+/1/3/nAW/q/yAAAG
  'turn >= 3': /s/+/2/8/7AEAC/2/4AH/j/2AHAB/0/6/0AH/9/6/0AD///2AA/9AD/jAJ/8AD/z
  'turn >= 32': Ab///+/8/2/0/6/1/s/z/x/0///0/xAA/0AQ/+AIAQAG/+/9/0AG/1ApAMAa/zAh
  'turn >= 4': /y/7/zAB/2AB/2/zADAM/o/6AO/4/8/3/2AE/2/5/9/6/7/1/9AA/+/jANACAC/1
  'turn >= 40': AIAL/xADAGAFAOAF/rAD/+AA/3/z/0AL/1AP/0/1/+AI/uAC/3/yAEAfAJAVAFAZ
  'turn >= 5': /z/5/9/9/6AB/8AA/2AT/g/8AP/2AAAC/9AK/3/7///0AAAA/6/1/+/qAFAA/4/3
  'turn >= 6': /wAD/x/9/5AC/5/9/zAU/l/2AH/2ACAC/4AK/xACAIAD/+/7/9/3/6/0AJAMAF/5
  'turn >= 7': /6/2/8/1/zAJ/+/4ABAR/n/zAD/8/1AC/4AI/4AD/8/7AAAE/+/1/5/8ALAL/4/7
  'turn >= 8': /7AA/wAA/4AF/9/5/1AA/m/7/8/8/w/1/7AB///6/9/5/1/7AD/3/7/7AIAD/6AD
  'turn >= 9': /8AA/9/9/7AD/3/zACAA/z/8///x/r/7AA/7/4///9/3/zAE/4/3/9/+AGAKAH/3

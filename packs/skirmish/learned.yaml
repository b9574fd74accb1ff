# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '326f80feef758b64'
seed: 0
rounds: 400
games: 11771
distance: 61
score: 0
optimism: 99
checksum: 1839949939
weights:
  '(chance)': +0+j+l/6Am+l8m+K/y9CBzCq80+Y+H96/g7kCAAe7cBRA3Am/xCtAN7s7v9FA7+E
  '(gain)': AW/BBt/cAQAW98BQCxCqDHDBB8B6DJ/H9gBjCC/3A9+6C1/V+r+mBWAgCLBgACAp
  '(hint)': OmAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /2/8/+/7///3AA/4/9/2/9AA/0/yAH/4ABAA/5AAAL/5AD/+/6///7/8/8/5AMAB
  'I am player 1': AVAM/6AC/6AuBDAB/5AoAE/1BaBQAMAFAJCl/5ABCO/7/4/+///5//AmCpAI+/AH
  'I am player 2': /v/r/8AGAF/E/G/y/4/qAJAA+n+2/x/2/x9X//AB9zAD///3/8///2/O9cAABa/y
  'always': ///6/4/6/5/1/9AFAD/2/7///5/x/5/+AFAFAE/4AJ/////8/6AD/8AA/9/8ALAE
  'changed attack in my board >= 1': AAAAAAAAAAAA/1AAAA/0AAAA/7AA/9AAAA/wAAAA/yAAAAAAAAAAAA/5/oAAAAAA
  'changed exhausted in my board >= 1': /0/8/3AAAD/uAN/7/6AZ/4AEA1Au///+/1BF/+AEAy/4/6AB/+AD/8A1A8/1/X/6
  'changed exhausted in seat +1''s board >= 1': AWAJ/6AGAF/yAeAC/6AtACAAAdAM///9AAAR/9/7AqAGAFAE/+AG/7AxAFAH/3AF
  'changed grit in my board >= 1': /4/3AF/////z/hABAN/kAH/z/i/1ABAIAB/XAO/y/cAIAE/5/zAC/9/T/IACAE/0
  'changed grit in my board >= 2': AAAAAAAAAAAA/+AAAAABAAAAAA//AAAAAAACAAAAABAAAAAAAAAAAA/7ACAAAAAA
  'changed grit in my board >= 3': AAAAAAAAAAAA/8AAAA/7AAAA/8//AAAAAA/8AAAA/8AAAAAAAAAAAA/8/8AAAAAA
  'changed grit in my board >= 4': AAAAAAAAAAAA/7AAAA/7AAAA/8/+AAAAAA/7AAAA/8AAAAAAAAAAAA/8/7AAAAAA
  'changed grit in my board >= 5': AAAAAAAAAAAA/7AAAA/7AAAA/8/+AAAAAA/6AAAA/7AAAAAAAAAAAA/8/6AAAAAA
  'changed grit in seat +1''s board >= 1': AHAGAAAAAAABBKAAAAAWAAAAApAGACAAABBYAAAABhAAAAAAAAAAAAAWBVAB/4AB
  'changed grit in seat +1''s board >= 2': AAAAAAAAAAAA/6AAAA/6AAAA/6//AAAAAA/7AAAA/6AAAAAAAAAAAA/7/6AAABAA
  'changed grit in seat +1''s board >= 3': AAAAAAAAAAAA/7AAAA/8AAAA/7//AAAAAA/7AAAA/7AAAAAAAAAAAA/8/7AAABAA
  'changed grit in seat +1''s board >= 4': AAAAAAAAAAAA/8AAAA/8AAAA/8//AAAAAA/7AAAA/8AAAAAAAAAAAA/9/8AAABAA
  'changed health in my board >= 1': AAAAAAAAAAAA/1AAAA/0AAAA/7AA/9AAAA/wAAAA/yAAAAAAAAAAAA/5/oAAAAAA
  'changed health in my board >= 2': AAAAAAAAAAAA/1AAAA/0AAAA/7AA/9AAAA/wAAAA/yAAAAAAAAAAAA/5/oAAAAAA
  'changed new in my board >= 1': ALAF/4AD/+AFAjAAABAt/3AAA2ALANADABAlAC/4AcAB/+/4/+AAADAzAx/9/4/5
  'changed poison in my board >= 1': /9AAAAAAAA/6/oAAAA/tAAAA/Q/+/8AAAA/MAAAA/WAAAAAAAAAAAA/T/HAAAGAA
  'changed poison in seat +1''s board >= 1': ADAMAJAK/8/q/t/yAKAD///z/8AMAI/+/wABAHANAK///3AJ/3AH/yAEAM/w/nAD
  'changed slippery in my board <= -1': ABABAAAAAAARAGAAAAASAAAABbASAKAAABCFAAAABNAAAAAAAAAAAABBCOAB/qAB
  'changed slippery in seat +1''s board <= -1': AAAAAAAAAAAA/fAAAA/kAAAA/N/1/5AAAA++AAAA/PAAAAAAAAAAAA/P/AAAAEAA
  'changed wounds in my board >= 1': AH/+/3/8/5/4AnAE/8APAB/5AcAPACAD/1AbADADARAH/0///4/5AIAKAg/5/qAB
  'changed wounds in my board >= 2': /1/9AF/2/5ANA2/+/8AV/8ABAlAT/2AGADAtADAGAV/7AE/6ADAI/2AnAn/u/a/7
  'changed wounds in my board >= 3': /v/s/4ABAEAJAm/x/6AS/2/4AkAAAG///3Aa/6/0AO/1AF/0AGAAAIAoAs/p/rAA
  'changed wounds in my board >= 4': /9//AAAAAAACAbAAAAAVAAAAAwAE/+AA//A9AAAAAnAAAAAAAAAAAAAoA6///3AA
  'changed wounds in seat +1''s board >= 1': ADACAGAJ/9AJABAMACAB/4/4AE/3/0ABAA/v/8AJ/+AJAEADAHAHAJAz/rAAAf/7
  'changed wounds in seat +1''s board >= 2': AHAG/5AG/0/7/s///0/9AI/1/y//AB/4/8/oAGAE/gAIAE//AKAD/1/5/qAGASAN
  'changed wounds in seat +1''s board >= 3': ALAHAJ/8/5AMADALALAA/y/+ABADAA/2/2ADABAKAG/9/2/6/9/7AGAQADAEAZAB
  'changed wounds in seat +1''s board >= 4': AAAAAAAAAAAA/yAAAA/3AAAA/xAAAAAAAA/oAAAA/tAAAAAAAAAAAA/y/zAAADAA
  'lead in distance <= -1': AGACAM/7/3/2AQ/6AEAL/7AEAL/8AQ/9AE/p/3ALALABAE/5ACAKAJAq/nAHAi/8
  'lead in distance <= -10': ANALAEALAIAGAKABAH/9//AAAF/5ABAHAEAAAJ/5AO/8/6ADAKAAAHAWAJAPAYAU
  'lead in distance <= -11': AdAK///5AK/+Aa/8/3AOAI/w/3/yAN/8/8ASAF/+AaAK/4/zAG/1AHASAHAXAQAI
  'lead in distance <= -12': AbAT/7AIAIAOAUAPAOAVAH/yAA/+/9AAAAAB/7AMAc/0/0ALAG/1/0AY/1AQ//AE
  'lead in distance <= -13': ASAJ/7/7AF/6AH/5/3AY/yAHAOAAAS/+/7AA/1AJAgAH/+AAAJ/7/7AdACAB///8
  'lead in distance <= -14': AIAQAE/9/0AAANAIAIAL/8ACADACALAEACAIABAKAR//ACAMAC/zAMAgACAXABAH
  'lead in distance <= -15': AG/+AOAAAFATAKAOAHAP/4/8AUAA/7AHAMAP/3//AX/9AL/0/2//AJA2AcAW//AN
  'lead in distance <= -16': AVAE/8/5/2ATAdAG/8AY/2/3AKAGASADAHAJ/4AFAr/+/8ADAK///2AuAFAJAA/7
  'lead in distance <= -2': AOADACAEACAPARAIABAkABAAAO/wAUAJAO/1/5/4/7/+/7AJADACACAn/xATAXAK
  'lead in distance <= -20': AIAIAHAJ/yAAA2AGAIAEAJ/zAMAIANALAQAe/0ADA2ALAF///5AL/6A4AnAC/5AP
  'lead in distance <= -24': AHAUAC/7AL/8AZAE/zAJAB/2Al/6AR/1AKA5/6AAAv/7ACAIAC/2ALBEAsAUAAAG
  'lead in distance <= -28': AHAUAG/1/yALAlAOAIARAI/1AfAL/9/3/6AvAAAHA3/4/+AK/9AKAMA4A8AN/0AH
  'lead in distance <= -3': AIANAF/5AAAMAP/6/+ARAC/1AB/tAR/4/6/0AHAH/2/4/6/6AC/3ABAg/oAXAZAM
  'lead in distance <= -32': AC////AFAG/2ApAK/+AFAL//AP/7AIAJAMA3/1/3Ar/9/zAC/+/z/1AvAsAHAK/8
  'lead in distance <= -4': AYAMABAH/3ACAC/7/2AX/y/vAEABAK//AAAD/z/4AN/3///+AMAG/+An/kACAmAS
  'lead in distance <= -40': AUACAN/z/8/+AX/5AEAe/1/1AX/0/9AEAOAeACAMAs/8AHAA//AA/1AnAkAB/3AP
  'lead in distance <= -48': AGAEAKAC/zAMAWAEAKAK/0ACAEAD/+ACAHAQAL/0AoAJ/yANAJAK/+AaArAD/7AH
  'lead in distance <= -5': ARAOAM/8AAALATACAKAcAA/1AI/pAIAAAN/w/1/3AS/3/+AH/8AFABAe/0ARAPAA
  'lead in distance <= -56': ADAAAAAAAAABAMAAAAAGAAAAAM//AAAAAAAOAAAAAUAAAAAAAAAAAAALASAAABAA
  'lead in distance <= -6': AWABAAAIAIACAb/+AJAT/y/4AO/z//AFAN/tACAMALAK/0/1ALAE/8Af/nAMAXAF
  'lead in distance <= -64': AAAAAAAAAAAA/8AAAA//AAAA//AAAAAAAA/+AAAA//AAAAAAAAAAAA/+/9AAABAA
  'lead in distance <= -7': AYAVABAKAFARAO/7AJAI/4/8AA/sABAFAQAB/0/0AU//AE/1AF/4AHAW/3AMAXAG
  'lead in distance <= -8': AJAR/2//AFABAI//ANAH/9/zAG/9AG//AGAK/4AC/8ACAAAAAN/1ALAU/2AIAJAK
  'lead in distance <= -9': ARAFAA/3/yACAF/+/4ANAK//AC//AXAAAJ/8/7/9ABABAEABAMAK/5AN/+//ATAH
  'lead in distance >= 1': /z/x/4AE/3/3/tAE/7/vAE/3AEAR/zAE/9AD/7AEAD/2ACAE//AC///xAg/y/2AA
  'lead in distance >= 10': /2/4/8/6AGAB/lAEAD/c///6AFAhAA/5AGAkAHAFANAE/2AC/4/6AD/QAT/7/8/3
  'lead in distance >= 11': /4/9AF/3AB/3/iAG/7/s/2AB/yAL//AF/7AV/5/8AD/4AGAH/+AF/2/TAU/z/6/1
  'lead in distance >= 112': AAAAAAAAAAAAACAAAA//AAAA//AAAAAAAAAAAAAAAFAAAAAAAAAAAAAGADAAAAAA
  'lead in distance >= 12': /7AF/0AEAI/z/u/1AH/g/7AD/vAPABAF/4AQ/3AJ/9/2AGAG///2/3/TAJ/yAKAF
  'lead in distance >= 13': /9/8/6/8/7/8/4AHAC/c/5///1ARAAAD/+ATAG/8/9AFABAF/9/7/9/PAj/+/7/+
  'lead in distance >= 14': /6/3ADAB/7/+AAAFAB/r/7/6AEAjAAAB//AjAIAHAFAI/5AF/9AI/5/TAh/3/6/8
  'lead in distance >= 15': /5/3AEAD//AA/k/7/2/oABAHAJAW/7/1ADAFAB/5/p/7/3/4AAAG/7/SAP/2ACAA
  'lead in distance >= 16': /uAJ/2ABAF/4/zAFAB/qAEACAKAP/y/1/8AT/7AF/y/5/2/+ADAA/7/WAS/wAOAA
  'lead in distance >= 2': /6/6/0AF/4/4/t/2/4/y/7/9AAAR/zAC/zAMAE/+AHAD/1AC/9AH/4/3AZ/2/4/z
  'lead in distance >= 20': /q/zACAAAGAE/y/4AF/yAJAQASAjAAAG/7AX/2/7AKAKAGAC/7AJ/+/lAW///7AC
  'lead in distance >= 24': /m/7/3/5AK/0/q/2AC/u//AIAeAe/2/6/yAV/1AK/7AEAG/6/4/+AI/RAfAA/x/5
  'lead in distance >= 28': /s/6/y/5AG/9/3AI/+/u/7ALALAe/tAF/3AB/7/6/2AE///1AIAM/7/iAHADAB/0
  'lead in distance >= 3': /x/8/3/9AC/x/jAHAA/p///8/3AV/5/2AEAc/6/+AH/9/3AHAAAA/3/wAd/w/w/5
  'lead in distance >= 32': /l/z/6/5/9/w/zAC/0/z/8ASANAR/6///zAF/8AD/y/4AA/+/9AK/+/aAOAB/6/v
  'lead in distance >= 4': /9AA/0/3AI/9/V/8AE/sAGAF/sAXAH/4/9AGAD/+/9/9/2AH/2AG/3/qAV/8/k/9
  'lead in distance >= 40': /3/oAE/6AA/q/iAE/+ABAAAPALAR/w/yAB/1/8AA/jAKAA/2AAAN/1/WAK/1/+/2
  'lead in distance >= 48': /3/x/8AI/2/n/tAC/9/qALAP/0AK/yAI/s/L/2AD/f/6AD/9/3/7/4/X/a/9AA/v
  'lead in distance >= 5': /z/+/4AFAEAA/hAC/7/pABAC/4AUAC/0AE/7/5/4/7AFAE/9/2AH/+/vAH///x/4
  'lead in distance >= 56': /j/6/zAC/+/2/l/4///p/9AL/rAP/6AI/6/V/+AB/O/8/5AL/4/7/3/Z/A/8AR/1
  'lead in distance >= 6': /z///5AI/////f/6/6/l/6///3AW/5/0/1AL/8AH/8/9AEAD/2AF/4/pAR/9/t/z
  'lead in distance >= 64': /8/w/5/1AG/s/v/8///sANAT/lAF/m/wAC+5ADAH+7AHADAM/z/+AC/d+6/0AN/z
  'lead in distance >= 7': /9/8/3AA/6///j/6/5/u/8ABABAf/3/2/5Al/7/+ANAH/7/3ACAB/6/iAd/1/+AC
  'lead in distance >= 8': /0/6/1AGAD/4/p/3AG/l/1AB/2AbAFAG/4AhAG/4AL/6AHAE///3AH/iAV/1/4/8
  'lead in distance >= 80': /q/xAJ/zAG/w///1AL/z/0/2/F/2/0ALAG+NAA/z/LAAAK/+AJAE///o+Y/8AY/w
  'lead in distance >= 9': /6/+/3/2AA/8/f/+AE/tAAAC/zAdAD/7/9AYADAFAIAE/7AH/4/8AH/oAa/6/2/6
  'lead in distance >= 96': /0AJ/3/x/9AIAFAK/1/0/4AN/fAM/y/z/7/aAJAF/1AL/6/2AGABAF/7/L/4/2/w
  'my board: angler': /3AI/9/2AH/6/wADAL/rACAMAN/u/5/4/5/qAA/9/p/zAHAIACACALAe/uAKAA/7
  'my board: attack >= 1': /1AA/9/8AB/zAN/8/+AS//AAAVADABAB/8AD/7AA/8///8/8/8/+//ALAO/8AL/5
  'my board: attack >= 2': /9AA//AA/8/rAB/9AAAIAAAFASAD/////7AE/8ACAFAB/6/9ABAD//AJAD/+AT/+
  'my board: attack >= 3': /0/3/6/6/8/b/4/4/5AJADABAP/6/y/9/3/0AA/9/hAE/6AAAB/7/9AC/q/4AY/8
  'my board: attack >= 4': /9/8/1/+AI/q+5AG/4+4ABAA/Q/R/9///+/GAI/1/AABAAAB/5AA/6/w+u/7Am/+
  'my board: attack >= 5': /+/2/9AG/9/y/c/0/9/2/5/+/2/z///yAD/Y/7AI/NACAD/3AH/1AB/5/W/0AP/y
  'my board: attack >= 6': AAAAAAAAAA///8AAAA//AAAAAFAAABAAAA//AAAA/5AAAAAAAAAAAA/3ACAAAEAA
  'my board: captain': /9//AAAAAAAA/ZAAAA/uAAAA/6/5//AAAA/SAAAA/PAAAAAAAAAAAA/6/LAAAIAA
  'my board: carried >= 1': /v/n/5AHAMADAH/yAF/s/yAN//AL/3AF/zAL///2AP/6/+AIAB/9ADAB/+/6/1/u
  'my board: clam': ALARAEAIADADBT/7AMA4AJANBTAtAB/7ADBaAI/1BQAM/3/6/0/7ABBKBTAN/dAC
  'my board: cost >= 1': /x/8///6/+/tAD/5AC/8/5AFAYAH/7AA/7AG/9/8AG///9///9/+/8//AO/1AH/4
  'my board: cost >= 2': /y/5/+/6AD/nAO/5/7AE/7ACALAR/4///4///7///+AC/+AAABACABAMAG/3AS/1
  'my board: cost >= 3': /7/6/+AA/6/h/+AB/8AK/8//AF/2/5/3/4/gACAD/q/7/5ABAAAD/+/u/U/7AY/+
  'my board: cost >= 4': /4/9/3/8/9/m/0/+/8ABAA/7Ak/sAHAE/4AD/4/7/9AB/4/8///5//Ae/8ABAL//
  'my board: cost >= 5': AAAD/4///9AFAiAGAEAT/6ABA5AN/8AC/2A0/2/7AS/3/5ADABADAHA9An/5/u/7
  'my board: cost >= 6': AE/7AHANANAVAJAKAHAO/x/zBO//AHAM//BF/z/4Am/1ABAHAC/8/1A8BQAP/wAB
  'my board: darting >= 1': AH/6/0AJ/y//Af/7/+AFAD/1AA/uAO/0AIA0AJ/+Af/+/2/5/4/5ABA0AwAIAMAR
  'my board: diver': ACABAAAAAAAAAoAAAAAFAAAAAhAD//AAAAAsAAAAAzAAAAAAAAAAAAAWAjAA/6AA
  'my board: eel': /+/uAIAF/2AH/jAHAJAF/9AH/iAD/4AKAF/SAHAH/iAJ/9AC/yAKAJ/M/aAIAS/5
  'my board: egg': ACAN//AOAKAC+h/5AM/VAG/+++/tAB///897AB/8+BACAH/zAH/6AA+b92ADAP/1
  'my board: fiddler': /w/zAAAI//AAAQ/6ABAEACAPAT/2ALAGAKAc/5AAAZ/+///+AA/6AI/5/0/v/2AG
  'my board: fishbones': /2/3/9AC/6/+/yAB/4/pAJ/+/0AA/tADANABAI/5/8/3/zAJAJAN/yAQ/z/7/v/6
  'my board: gull': AOAD/yAC/z/g/w/+/8/mAPAK/O/5/n/7AL/P//AD/a/+AMAMAH/z/0/5/p/yANAC
  'my board: health >= 1': /7/+AA//AA/w/+AA/7AHAB/9AXAH/7/7/3AC/////9ABABAA/8/9/6//AJ/8AJ/5
  'my board: health >= 2': /3/+/+AB/7/t/vAA/6AE///+ANANAAAA/9AE//AB/6AB/+/8ABABAA/rAH/5AM/7
  'my board: health >= 3': /2/6///+/+/mAL/6ACAH/8AAAOAP/7/9/8AS/9/9AF/7/6ACAB/6/6/8AL/6AN/4
  'my board: health >= 4': /t/8/9ADAA/tAL/5/7AD/8AGAq/0/5/6/3As/4ADAcAEAAADACAAADAIAY/8///0
  'my board: health >= 5': /z//ABAH/4/k/fAAAD/z/4ABAJAD/8/7/2AAACAD/z///5/4ACAEAEAYAA/7AO/8
  'my board: health >= 6': /7ACAFACAK/1AIAK/6/9AI/7AP/zACAK/3AwABADAlAK/1AG/6AAANAHAwAL/6/6
  'my board: health >= 7': AAAAAAAAAA///8AAAA//AAAAAFAAABAAAA//AAAA/5AAAAAAAAAAAA/3ACAAAEAA
  'my board: hermit': /8/7ALAK//ANAhANAGAf/1//ASAW/z/0AIAPALANAb/4/8AI/3//AFACA3/+/qAP
  'my board: heron': AH/3ALAG/6/x/X/0AD/v/0AI/b/y/yAG/v/O/9AO/Q/5AJ/2/+AG///R/TAHAY/z
  'my board: jelly': /+/xAJ/2/4ACAHADADAE/xACAAAEAGAD/+AP/2AB/+/2/2AK/1AFAA/5AAAL/3AI
  'my board: king-crab': AAAAAAAAAAAA/xAAAA/8AAAA/0/+/+AAAA/5AAAA/xAAAAAAAAAAAA/t/1AAABAA
  'my board: limpet': AAAAAAAAAAAAAEAAAAAFAAAAABACAAAAAAADAAAAAQAAAAAAAAAAAA/6AJAAAAAA
  'my board: lobster': AHAB/1AI/9/9+1/xAB+6/+AM/B/h/sALAH+v/6/8/D/5AJ/9ABAB/7/J+1/7AcAD
  'my board: octopus': /7AB/8/5AOAaAKAG/9AS/1/5BJAK///y/+Bp/+/zBD/8AJ/9/2AO/1BABqAG/q/9
  'my board: opener': AG/x/3/z/7AAAR/+/8AS/zAPAe/9/xAEAJA4AE/+AfAMAK///y/3/8AhAp/1/y/r
  'my board: otter': /+AAAAAAAA/+/1AAAA/2AAAA/1/8AAAAAA/zAAAA/5AAAAAAAAAAAA/w/yAAADAA
  'my board: oyster': /2/4AM/7///6/4ACAE/iAD/8/x/rAH/3///Y/1AJ/q/4ABAG/4/9AC/v/KABAF/t
  'my board: pelican': /+/0ANAO/0/2ANAH/6AUAK/7ADAK/2/x/3ASAAABAGAD/9AA/y/1/6ATAb/x/w/4
  'my board: puffin': /+AMAAAAABALAZ/3AMAT/4/yAAAG/6/7AQARALAFAh/7/8ACAHAGAKAlAaANAL/4
  'my board: sandpiper': /2ADALAMAB/5AqAD/1AP/2AHAZ/uAH/5AOAM/zABAa/7ADALAI/z/3AuAqAK/tAS
  'my board: seahorse': AAAAAAAAAAAFAEAAAAAAAAAA/8AF//AAAAAcAAAAATAAAAAAAAAAAA/4AhAA/4AA
  'my board: seal': /5/5ALAO/1AK/k/+/7/xACAC/l/1AE/z/+AE/6AD/yAHAGAM/0//ALAQAJ/3/9/0
  'my board: sentry >= 1': AA/1ACAF/3/4A8/5/7AEAB/zAGAIAJ/8ACAg/+ALA1/4AHAF/0/2/+/bAaAL/1/1
  'my board: shell >= 1': ABAE/8/8AE/2/OAB/9+6/4/3+3/fAMAF/3+fAK/6+1AB/7/8/7/1AL/H+cALAxAO
  'my board: shrimp': AAAAAAAAAAAA/2AAAA/9AAAA/3/9AAAAAA/0AAAA/zAAAAAAAAAAAAAE/2AAABAA
  'my board: slippery >= 1': AC/2/xALAE/9/iAFAI/7ANAG/aAH/7/5/3/JAO/9/gAEACAIAGAB/8/W/X/+AMAA
  'my board: spines >= 1': AHAM/9AN/0/1AR/7AB/e/2/+/9AK//AG/8/eALAJ/OAA/6/5/z/0AM/Q/gAEAI/0
  'my board: sprat': /2/8/6/1ABALAL/5/1/8/0/5AGAFAQAHAE/3AN/2/1/8AC/zAK/2AJAQAG/5/7AE
  'my board: starfish': /z/2/y/0/y/9/2AB/+/2/5AJ/8AV/5AC/+AH/2/7AHADAE/+AGAC/8/uAK/5/xAE
  'my board: stingray': AI/4AMABAE/8/8AD/9ABAK/0AcAI/wALAKAnAE/+AkABACAI/7AEAEAVAQ/3/+/2
  'my board: swimmer >= 1': /9/8/1/7AJAEAL/3/8APAG/9AG//ATAG/5AM/3/3AG/8/7AI/+AJACAiAgAB/t/6
  'my board: swimmer >= 2': AM/v/0AKACAW/gAAAE/4ADAH/3AGAHAH/9/8/+AB/0AJAGABAIAC/0AYAG/4/2/6
  'my board: tag claws': /6/+/8AA/3/wAUACAEAR/7AH/1AK/7/6ABAH//ADAf/+/3/4/3AGADABAC/zACAC
  'my board: tag creature': /1/9AB/7AC/u///7/9AI/+ABAYAC/4/8/4ABAB/6/+/7///9/5/8AA/+AL/9AM/3
  'my board: tag flock': /+AMAA/4/2/yAD/3AC/7/5/9/b/vAA/zAC/YAA/4/WAHADAAAHAC/8/1/1/0Ac/6
  'my board: tag gear': /9/yAGAF/9AL/4/vAM/zAAALAFAS/uAK/vAH/3AIAK/+AL/0AN///5AKAP///q/9
  'my board: tag legend': AKAPAG/+AFAO/r/1AK/b/7/3/q/2AMAD/2/QAGAK/SAIAL/8AI/1AKAA/YASAUAP
  'my board: tag shoal': /+/y/9////AP/r///9/zAGAK/8ANAK/7AFABAF/7/3ADAI/9AI/5///1AI/9/+/5
  'my board: tag wreck': /9AG/5ADAE/wAK/3AG/q/9AEAU/9/7/5/0/z/7AG/lAA/3/5ADAGABAV/s/4AJ/7
  'my board: tern': AAABAAAAAA/9AXAAAAANAAAA/4/5/+AAAAARAAAAAPAAAAAAAAAAAAAbAbAAABAA
  'my board: thimble': ///5AHAMAC///x/+AG/fAOAN/v/2/uAN/+/x/x/4/w/7/5/0AIAJAN/5/l/8AA/t
  'my board: turtle': ADAB/yAA/9/5/7AEAG/6/9AK/K/4/1/4/z+6ALAD/nAN/2AKACAG///I+6AFAJ/w
  'my board: urchin': ABAH//AKAK/2AXALAF/qAA/8/8/5AAABAE/V/1///e/6/5/3/yAH/2/V/d/4AHAE
  'my board: venom >= 1': AOAGACAG/7/2/7AA/3ACAKACAY///xAEAAAlAJAIAS/6AD/3////AGANAWAH/wAA
  'my board: venom >= 2': /2/4/0/0AD/y/z/9AGAQ/2ADAg/+AE/8ACARAHAFAlALAI/6AAAHAKAPAFAF/j/t
  'my board: wader >= 1': /y/+/0AEAJ/tAT/8AJAKAAAHAO/s/7/1/2AHAK/0/9AE/1/1AG/1AE/8AK/7/w/2
  'my board: wader >= 2': AHAJAG///4/1/3AIAIAL//ACAG/p/4/+/zADACAM/0AL/1AG/2/0/9/////1/5//
  'my board: whale': AAAAAAAAAA///8AAAA//AAAAAFAAABAAAA//AAAA/5AAAAAAAAAAAA/3ACAAAEAA
  'my board: winged >= 1': /+/x///6AM/t/7ADAEAH//AN/g/pAA/9ADAA/4AH/uAFAMAA/7/0/3///9/5ADAD
  'my cards: angler': /1AK/7AA/+AEAQAG/3/5AF/z/5AJABAF/7//AFAJAQ/3/+/9ABAA///0AE//AT/1
  'my cards: attack >= 1': /8/5/9/9/8AFAA/9/+AF/8/+AFAG/+/9/+AE/8/9AE/9/8/9/+/+/8ABAF/8Al/6
  'my cards: attack >= 2': /9/7///9/9AH/7/+/9AA/9/9AGAFAA/+/9AB/9/9AC/9/9/9/+/+/+//AB/8Ak/5
  'my cards: attack >= 3': /5/5/9/+/9AE/3///+/4/8///2/+/8/8/8AC/+/+/8/+/8/9/9/9/8AC///7Ag/5
  'my cards: attack >= 4': /v/4ABAA/7/7ACAA/9/y/9/6AJAFAC/+/0/9/6/9AO/7/6///+/+/7/1AA/6AZ/6
  'my cards: attack >= 5': AIAA/8/4AI/5/x/6ADACAAADAB/uAI/9ADAE/6/4/9/8AH/4AD/7/6/tAI/2/9AC
  'my cards: attack >= 6': AD/5AF/6/7AQ/1/+AJ/+/+AFAEAK//AFAE/2/3AGAJAIACAB/5/3/1AG/6AH/1AC
  'my cards: bell': AHAEAC/0AD/6AA/4AF/0AGAA/7AM/9/4/+AH/0ADAQ/0AD/2/8/5///2ALAIAG/y
  'my cards: bilge': //AA/3/7/0//AD/1AF/w/0/0/4/z/yAKABAL/+ABAOACAC///8AEAI/8AA/5/2/8
  'my cards: bottle': AB/7AG/4AFAP/q/4/9/sADAK/9AO/7/4/8/7AB/8/9AF/4/7/6AB//AVAF/6/9/+
  'my cards: breaker': AB/0AIAH//AI/r/9/+ABADALABAJ/9ABAKAH/3/5ADAH///3AHAE/2AJ/2/+/1/4
  'my cards: captain': /1ANAIAFAB/2AC/0AL/i/5/5/1/1AIAJ/5AD/+/0ANAA/1AI/3ABAH/w/xAC/5//
  'my cards: carried >= 1': /1AD/6AIAC/zAbAI//ATAB/7/2ARALAAAEAA/4AHADAH/3/4AAAAAHAB/2AEASAD
  'my cards: castle': ALAC/0/2/7AE/1/zAL/3/2/1AMAAADAL/5AMAC/8AMAGAMAK/3/4AI/x/1/1AGAF
  'my cards: clam': AD/6/9/5AF/4AcAH/5ATAB/+/6AFANAGAD/2/3/6AEABAC///5AE/3/6AA/8AG/7
  'my cards: cost >= 1': /8/5/9/9/9AJ///9/+AG/8/9/9ALAF/9/9AB/8/9AK/9/8/9/9/9/9ABAE/8Ao/6
  'my cards: cost >= 2': /6/5/9/8/8AH/3/9/+/+/8/8ABAEAA/8/7AH/8/9AE/8/9/9/9/+/8ACAG/7Ah/6
  'my cards: cost >= 3': /9/5/+/9/9AOAA/8/+/4/9/+ABAA/+/9/+AF/9/9/6/+/9/9/+/9/9//AK/8Al/4
  'my cards: cost >= 4': /1/4/9/9/8AI/0/+/8/x/9//AE/+AB/9/6AJ/+/8/7/+/9/9/8///+ALAN/6Ac/6
  'my cards: cost >= 5': /4/3/8///8/3AIAC/+AW/7ABAOAGAA/8/4AC/9/+AUAA/+/9/8/9//AGAF/7Aa/7
  'my cards: cost >= 6': /+/5/8/+/7ACAA/5/7/1/6AE/4///3//AA/7AD/8AA/+AB/6/5/8///9/9/5Ac/+
  'my cards: creel': ACAL/5ABAHADAJ///8/yABAD/8/9/0///+AG/+/3AW//AEAEABAF/3/2AM/6AR/2
  'my cards: darting >= 1': AK/+/7AE/5/9Ac/4/9AOAAACAJ/5/+ABAHANAG/9AM//AD/9/6/7/8AFAUAAAG/+
  'my cards: diver': AAAHAFAL/0AA///4AE/y/5AE/0/x/wAC/6AL/1AJAQ/5/4ADAJ/z/+/4/9AHAJ/7
  'my cards: eddy': AGAC/9/2AKAY/v/5/0/4/6AOABAEAI/6AJAFADAGAE/8AC/6/5ABAHAXAA/3/v/z
  'my cards: eel': /yAA/6//ABAF/0AAAE/0/6ACAPAAAEACAGAY//ACAJABAF/+/+AJ/6ACABAAAE/z
  'my cards: egg': AMAH/+/6AC/1Af///9Ah/9/6Ai/0/7AGAEAR/+AHAf/6/zAIAH/9/+AgAYAKAAAN
  'my cards: fiddler': /1/7AEAE/5/1AbALACAS/9/4AEAOAM/+/6AL/6AGAV/7/4/5AGAG/5/5ADADAFAJ
  'my cards: fishbones': AF/9///6AAABAFAFAJ/x/3AEAOAFAAAB/4AN/1/7AP/4/5/6AG//AEAJAQ/8AH/z
  'my cards: gull': AKAIAB/5/8/sAW/+AHARAF/7/sAC///2AJ/4AG/6/////6/3/5/4/8AN/8/8AIAC
  'my cards: health >= 1': /+/7/+/+/9AEAG/+/+AD/8/9ANAIAA/8/+AG/8/9/7/9/9/9/+/9/8//AF/9Am/7
  'my cards: health >= 2': /6/4/9/9/9AFAE/9/+AB/8/+AFAH///9/8AL/8/9AH/8/9/8/9/+/8ADAG/8Ad/6
  'my cards: health >= 3': /4/4///+/9AMAF///9/2/8/9AKAAAC/9/7AI/8/9AD/9/+/9/+/9/8AEAJ/7Ah/6
  'my cards: health >= 4': /w/3///9/9AG/+/+/8AI/9/9ANAAAD/9/1Ad/9/+AJ/9/9/9///+/+/6AQ/8AV/7
  'my cards: health >= 5': /u/3/9AB/+AG/5AA/8AI/6/+AOAF/8/+/3AQ/8/8AP/9/7/9AA/////6AJ/9AZ/7
  'my cards: health >= 6': /0/1/9/4/5AEAB/3/7/v/3/1AN//AB/7/7AD/4//AM/4/8/7ACAE/6/w/2//AK/8
  'my cards: health >= 7': /2/0/8/2/+AJ/2///z/sAEAF/0AMAM/1AJAG///1AA/0AGAGAJAK/+AQ/4/4/3//
  'my cards: hermit': /3//AE/5AB/yAc////AN/9AC/yAEAC//AB/5/1AHARAE/7//AFAFAC/6AK/8ARAB
  'my cards: heron': ALAB/2AI/7/2Ab/0/5AK/4AA/7/6AA/6AHAH/4/+AH/9/8///5/1AAARAHAFALAI
  'my cards: ink': /y/3ACAJAJ/4/p/8/9/tAF/5//AIAF/3/1AB/+/3/+/9AC/+ACAHAJADAEACAE/7
  'my cards: jelly': /3ADAD/2AC/3AHAEAG/w/4ACAH/7///7/yAD/5/9AKAEAB/8AD/2/7AGADAGAN/9
  'my cards: king-crab': AE/9AAAL/+ABAUAL/4AR/+ACAPAFAC/7AEAAAE/8AN/7/8/zAAADAE/7AIAIAL/7
  'my cards: limpet': /1/2AH/7AEAEAb/+AFAS/zAJAG//AB///zAFAA/7/6AFABAIAB////AJAC/3AHAA
  'my cards: lobster': /+AAAB/8AH/1AWALAJAJ/6/6/4AQAHAB/3AA/3ACAEABADAA/9/5AB/6/9AEASAD
  'my cards: mine': AEAM/9ACAFAAAI/4/7/3AG/x/1/+AB/1/6AL/1/8AAADAIAF//ACAG/9AC/+AQ/2
  'my cards: moon': /w/z/9AGAE/x/z///1/qAAAI/5/9AG/+ABAKAK/4AE/9ADADADAEAH/8/5ABAH/z
  'my cards: moult': /6AF/4AL/7AHAV//AKAQ/4AJASAM/yAE/0AEADAFAP/5AA/5/7/3/2AEACADAJ//
  'my cards: net': ADAMAH/8/5AEAF/6AJ/tAC/8/zAAAI/5AHAN///5AHAC/0///4/0AD/sAAACAH/y
  'my cards: octopus': /2/z/zAGAA/s/3/+AF/2/2AD/1/2/3/7AB/+AIAF/4AD/9/+AHAHAG/4/7AB/7AD
  'my cards: opener': AA/6/4/6AFACAd/8AEAP/5/2/zAEAG/1AE/+AI/6AL/5AH/7/3/3AE///+/2AS/4
  'my cards: osprey': //ABAKAJAC//ANADAIAKAJAH/9/+/0/6/6ADACADACABAIAC/7AJAAAHAM/6AL//
  'my cards: otter': /8/9AJ/7AL/6AdAB/8AZAC/6AR/u/+/zAJAD/9/+AG/6AD/zAC/7/8ACAB/8ANAH
  'my cards: oyster': /z//AJAC/2/tAZAF/7AO/////2ADAMAF/3AC/4/4ALAA/7AG/3AD/4/1//ADAHAD
  'my cards: pebble': AJAJAKAEAD/0AT/5AIAP/8AB/8/tAD/y///2/8/3AB/2/4AJADABAG/5/1/1/yAI
  'my cards: pelican': AOAC/+AAAF/tAS//ADAFAF/9AJ/7AB/4AOAJ/3/4APAAAA/+AD/7/7AQAD//AJ//
  'my cards: pinch': /8/1/9/3AH/6AZAJAJAKAB/2/3ALAK/9/6AG/9AEAF/9AA/9/1AF/3AG/7/5AT/4
  'my cards: plunge': ABAI/5AI/+/nAN/3/5AL/5AAAH/3///+ABAEADAFACACAB/3/+AG/2ALAJAD/7//
  'my cards: puffin': AGALAAAEAE/2AQ/6AEAUAIAH/8/z/0/5ABAC/8AGANAGAAAD/2AG/7AOAUAGAD/+
  'my cards: sandpiper': ALAN/5/+AH/3AU/2ABAZ/7/8ALAB/z/7AMAQAE/9AJ/8/+ACAE//AHAKADAFAGAJ
  'my cards: scatter': /8AD/8/7/1//AT/6/6AM/9AD/9/2/8/7/9ACAFAF/6/4/6AFAG///1AKAF/2APAC
  'my cards: seahorse': /3/x/z/1/5AN/0AJAE/3AFAHACAN/7/3ALAH/+/+ARACAIAMACAFALASAN/4/9/4
  'my cards: seal': /6/+/0///9/z/q/1AE/oAEAG/7/y/9AC/8/zACAD/w/9/6AE/4AJ/+/x/6AGAE/0
  'my cards: sentry >= 1': /y/5/8/8/7AG/yAB///m/+/3ABAA/9/4/1ASACAAAIADABABAA/+/9/uANAAAJ/1
  'my cards: shark': /v/2/7AEAG/0/7/3/z/x/4/8/1AC/5AA/0ADAEAEAA/7/6///5/4AI/8/+ABAFAE
  'my cards: shell >= 1': /6/2ACACAC/6AUADAAAM/3AEAAACAG/8/3AJ/9/8AT/9/6AC/5AA//AH/+ACAMAC
  'my cards: shrimp': AI/6/9ANAK/8AXAIACATAH//AWADAAAG/0/8AB/3/6/8/5AK/7/0/4/7AIAB//AC
  'my cards: slippery >= 1': ///4/6AH/4AK/9//AD/yAG/+AVAE/9/+/4AOAK/9ASAB//ACACAE////AJAGAE/3
  'my cards: spines >= 1': AA/8/5ADAK/0/6/+AG/3/5/5/0AG/1/8AG/9/6/9/9AC/+/+AA/6/4/4/9ADAQ/0
  'my cards: sprat': /5/2/+AD/4AFAA/4AF/y/2ACAJ/7AG/8/8AAAK//ADAAAHAC/+ABAA/2/3AGALAB
  'my cards: squall': AM/5AF/7/2/4AX/7ALAMAB/1AE/v/7AE/8AA/9/2/8AJ/2ACAGAKAFAB/8/8AIAF
  'my cards: starfish': /9/5/+/9/0AM/yAI/0/2/3AHAKACAJ/3/5/9AB/7/+AF/5/1///8/8ABAKAI/2AH
  'my cards: stingray': AAAB/6/7/7/3AKAEAH/q/0AE/6/6/0AG/7ACAC/+AM/7AB/////6AD/5AVACAM/2
  'my cards: swimmer >= 1': AB/6/5/8/+AI/y/+/5/yAB///u/nAB//AAAHAG//AB/8AAAEACAB/9AB/4//Aa/9
  'my cards: swimmer >= 2': /3/0///8/8AI/1AB///y/6AD/6/2/5/5/+ACAG/8AE/7//AG/9AEAD/0/8//Af/1
  'my cards: tag claws': AB/8ABAB//AGAnAHAEAc//AB/wAWAV/8/1AD/7//AaAB/9/9/9/9AAAIAB/+APAC
  'my cards: tag creature': /9/6/9/9/9AEAG/+/+AD/9/+ANAJAA/9/9AF/8/8/7/9/9/+/+/+/8//AF/8Am/6
  'my cards: tag flock': AYAI/8///+AXAh/8ACAl/+AAAG/3///5ANAI//AAAO/7//AA/7////AeAO/9AAAE
  'my cards: tag gear': AB/+AKAJ/8/0AWACADAV/7/6/3AOAE/5/+//AB/6AIAK/+ABAAACAB/9AGACASAB
  'my cards: tag legend': /3AA/9ADAA/yACAD/6/y/2/+///5///5AAAH/6AFAR/4/3/4AGADAC/8//ADAO/+
  'my cards: tag shoal': /9/4/7//AAATAG/7/7/8/9AB/9ADAD/+/3ANAC/+AR/+ACAC/+AD///2/+/+Au/6
  'my cards: tag trap': /3AA/5AA/7AFAR/3AC/1AB/8/7/3/1AB/2AMAAAAAN/3/6ADACADABAAAJ/8AM/+
  'my cards: tag trick': /7/+/9/9/7AD/5/+/+/2/+AB///y/5/6/+/9///+/v/+/9/+/8AAAA/4AC/7Ai/6
  'my cards: tag wreck': /+AG/9/9AAAJAX/8/9AS/9/5/1/9/6AA/zAO/7//AO//AA//AD/8/7AAAEAEAS/7
  'my cards: tern': AHAJ/2/7AH/qAc/7AIAc/6/8AN/5/1/6AOAMADACANAA/1/4/9AGABAXAKAD/8AH
  'my cards: thimble': /5AH/5AJAA/+AMAOAGAPABAJAUAIAFAH/2/5/1AI/7/5AC/8AD/1AGAHAF/6AGAD
  'my cards: turtle': AB///1AJ/3/5/yAD/1/z/7/7/0AJ///9/9/2AIAEAC/6/+AIACAEAF/1/2/2/7/8
  'my cards: urchin': /3AN/5/9/6/3AEACAI/v//AD/xAA/+/4/+AFAFADAF/+/2/1ALAH/1/6ADAAAF/4
  'my cards: venom >= 1': /5AC/6///8AGAK/3/7/8/4/8/8/5/+AE/9AK/6/4AJ/5/6/6AF///9ABAJADAP/3
  'my cards: venom >= 2': //AK/+/4///+AF/6/8/7ACAAAD/9//AA/5AF/8/8AIABAA/4AD/6/+ADALABAQAB
  'my cards: wader >= 1': AOAC/6AC/+/qAR/9AAAb/5AB/8/+///3AJ/6AA/7/8AA///+AC/+ABAO/8AAAWAE
  'my cards: wader >= 2': AQAA/6AD/8/pAb/3AGAdAD/8//AC/1AAAN/+/+AEAP/4/6/5AD/5//AQAKAEACAI
  'my cards: whale': /x/w///+/6AI/x/0/0ABAG/2/7ADAA///z/5AHAM/+ABAHAHAC/1/8AN/y/4/t/1
  'my cards: winged >= 1': AVAE/9/9AAAAAfAB/7Ae///8/6AB/1/3AP/8/+/7AH/7AC/7/6/8/+AbAJ/6AEAJ
  'my discard: angler': AG/wAG/+/+/w/mALAG/3AAAA/3/w/+/x/x/ZAE/5/o/2ANAA/5/6/7/f/Z/vAEAI
  'my discard: attack >= 1': /7/4AEAB/8ATAA//AA/8/8/8/y/8AGAB///w/7///w/6/9/7AB///9/z/p/9AR/9
  'my discard: attack >= 2': AB/7ABAE/9AO/6AA///2/4AD/kACAB/+/5/4/+///x/9AB/9AAADAC/4/6ADAa/8
  'my discard: attack >= 3': /1/+AGAFADAIAJ/9/8/4AD/+AH/6ADAE/5ANAA/6AF/6/9ADAD/5AG/xAB//AC/5
  'my discard: attack >= 4': AJAHACAAAJAF/4AEAD/+AB/0AS/zATACAI/0/7AE/k/7AHAH/9/4/3/9/1ADAbAH
  'my discard: attack >= 5': AAAAAAAAAA/9ABAAAAAKAAAAAU/8AEAAAA/8AAAA/6AAAAAAAAAAAAAK/xAA/3AA
  'my discard: attack >= 6': AAAAAAAAAAADAAAAAAAHAAAAAOABACAAAAAYAAAA/+AAAAAAAAAAAAAOAVAA/8AA
  'my discard: bell': AKAGAGAB/y/wAA/9AG/9/z/8AD/6ALANAJAnABALAV/5/2AB/2/+/2APAM//AB/7
  'my discard: bilge': /1/9AKADAM/vAT/z/0/zAKAEAlAG/5///5Ar/5/4A4AJ/y/7ALAGAJAcAk/9/s/+
  'my discard: bottle': /z/7/8AI/3ANAPAGAN/1///9AL/0AL//AK/5AEAAAHACAJAHAH///0AO/3/7/zAM
  'my discard: breaker': /w/y/9/3AAAI/3/6//AMAJAQAl/wAKAG/6Au/+/zAL/+/3AA/6/6AFApAe/7/yAF
  'my discard: captain': AAAAAAAAAA/+AMAAAAAIAAAAAI/9AAAAAA/6AAAAAJAAAAAAAAAAAA/4/2AA/7AA
  'my discard: castle': AFAI/9/0/zAI/c/4/zAD/1ALAV/z/+/wAN/qAIAD/wAA/0ANAB/0AKAE/+/x//AJ
  'my discard: clam': /xAG/2AM///8ARAF/yAB/3/6AH/6///5/xAlAA/9AjAJ/6AKAL/yABAcAr/2AI/u
  'my discard: cost >= 1': AA/9ABAA/+AOAOABAAAH/7/+AGAGAFAC/+AC/+/+AC/8/7/+/9///7/4/6AAAb/8
  'my discard: cost >= 2': AGADACAF/+AcAMABABAQ/+AB/5/7AKABAEAA/7/9AL/9/7/6AC/7/9/9AEAAATAF
  'my discard: cost >= 3': AA/4/////8ASAJAE/7/7ACAC/3/2AFAF/3AB/4/7/+/4/6AE/6AFADAH/1AF/5/4
  'my discard: cost >= 4': AD/8AIAHAHAPAJ/2/+AMAG/5Ad/3/9/4AGAi/2ADAA/8/8/3AHADAAAcAf/5/o/2
  'my discard: cost >= 5': /8AHAB/6AA/3AKAG/5AUAI//Ae/3AO/6AFATACAE/8AG/8/4/8/8/4APAk/0/z/4
  'my discard: cost >= 6': ACAIAD/7/4AEAOAC/9AT/3/5Ai/zAGAF/yAWAEAF/+AMAL///6AA/9AHAXAG/iAL
  'my discard: creel': /4/+AAAAAAAHABAAAA/rAAAA/3/4ACAAAA/kAAAA/sAAAAAAAAAAAA/Y/mAAAIAA
  'my discard: darting >= 1': /+/vADAL///uAM//AAAGACACAMAF/3/5AMAiAJAMAZ/2ALAJAD/7ANARAnAB/5AK
  'my discard: diver': /9//AAAAAA///uAAAA/8AAAA/+/+//AAAAAKAAAAANAAAAAAAAAAAAAAALAA/7AA
  'my discard: eddy': AE/1AL/5AF/8/1/2AM/+/8/7/n/3ABAB/8/4AF/7/xAD/0/1AC/+/+/o/9/+AE/y
  'my discard: eel': /3/w/1AE/zACAB/0AN/5AH/3AC/9/7/y/7AF/+AMAE/5AKAB/1/3/5AMAH/8/u/9
  'my discard: egg': ADAAAAAAAAADAYAAAAAJAAAAAG/8/7AAABApAAAAArAAAAAAAAAAAAAhAlAAAAAA
  'my discard: fiddler': /4AAAQAAAF/9AN/9AAAQ/6ACAHAZ/9AQACAAAEALAIAC/yABAJAD/1/2AgAKAYAH
  'my discard: fishbones': /9AAAAAAAAAB/VAAAA/xAAAA/f/+//AAAA/LAAAA/TAAAAAAAAAAAA/o/PAAADAA
  'my discard: gull': AE/s/zAH/+/vAH/xAJ/sAAAJ/0/w/m/xAE/5ACALACAC/9/7/5/8/7AG/x/xAH/7
  'my discard: health >= 1': AB/3AAAB/9AXAAAAACAA///7/4ABAHAE/6/4AAAA///+/8AAAB///7/5//ACAYAE
  'my discard: health >= 2': ///7/9AFAAAU/5AEABAA/6/+/0AHAM/+/6/8///8/6/5/6/6/+/7/6/3/2ABAb/9
  'my discard: health >= 3': AD//ADACAAAL/8ACAHAD/5AB/tAKANAB/6/u/8/8/8AC/6//AB/7/5/8AGAIAcAC
  'my discard: health >= 4': AC//AAAD/7AU/5/+/9AOAE/5AT/1ASAB/5AS/5ABAIAA/9/5//AC/+ATAPAHAF/+
  'my discard: health >= 5': /0/4/4/3/7AF/3/5/2AH/0AKALAJAA/3/9//AHAB/v/////2/+/4/+/+/0/9AH//
  'my discard: health >= 6': AFABAFAL/yAPAAANABAOAH/3Aw/3/2/z/xAb/y/+AdAIAE/1/7AE/zAZAJAHAHAD
  'my discard: health >= 7': AAAAAAAAAAADAAAAAAAHAAAAAOABACAAAAAYAAAA/+AAAAAAAAAAAAAOAVAA/8AA
  'my discard: hermit': AS/9AI/9AF/7/1AF/9/7AE/0/yAAALAA/5AA/+AKAQAI/3/2AJ/7/+AL/1ANAa/9
  'my discard: heron': /4/5/5AHAF/8AP/zAB/wAFAJ///yALANAMAAAFAIAY//AEAM/6AMAGAIAY/7ADAH
  'my discard: ink': /uAAAD/1AGAB/9/8/+ABAMAH/WAH/7/1/2/FAD/6/O/9///+/5/1/z/c/UAGANAB
  'my discard: jelly': ANAW/1AL/0AJAFAA/4///5/8/1/1AE/5AAAE/5AF/0AH/5AB/6AKAJ///q/8AG/6
  'my discard: limpet': AM/2/9AMAKALAO/+///7AC/7AA/vAE/9/+AO/6/6AXAG/5AK/7AMABAHAK/3AR/6
  'my discard: lobster': AAAAAAAAAA/6/0AAAA/3AAAA/s/0/+AAAA/pAAAA/dAAAAAAAAAAAA/o/zAAARAA
  'my discard: mine': /y/8AG/2AOAFAk/6/4AAABAJAO/0/5/8/5A0/0/7Ay/0/1AG/3/9AGAgAdAN/y/z
  'my discard: moon': AAAAAAAAAAAEADAAAA/6AAAAAFAJ/+AAAAAJAAAAAJAAAAAAAAAAAA/zAMAA/6AA
  'my discard: moult': AAAAAAAAAA///3AAAA/8AAAA/1/+/9AAAA/zAAAA/zAAAAAAAAAAAA/v/1AAAHAA
  'my discard: net': AAAAAAAAAAAAARAAAAAXAAAAAs/9ACAAAAAqAAAAApAAAAAAAAAAAAAUAmAA/7AA
  'my discard: octopus': //AAAOAOACAA/oAE/1/z/y/2AT/4AG///2AZ/2/zAO/zAC/4ANAO/+/2AH/3AA/6
  'my discard: otter': //AAAAAAAAAFASAAAA/zAAAAAH/9ABAA//ANAAAAAOAAAAAAAAAAAAALAQAA/9AA
  'my discard: oyster': AAAAAGAP/5/+ArAM/4AWAFAEAQAPAIAOABAHAJAHArAH/+AL/+ABABAPAK/8AUAB
  'my discard: pebble': ADAK/9ACANABAK/1AJAWAFAHAEAF/wAK/3AXAB/2Ah/+//AHAJAI/3AE/7AAAB/7
  'my discard: pelican': AE/8/z//AH/2AY/3AE/s/9/5/zAB/5//AEAA/0/7Aw/yANAD/7//AKAFAbAIALAI
  'my discard: pinch': AC/5/0/+AEABAK/7//AUAA/zAHAe///+AMAC/zANAlAB/4AJAJ/6/6ASAXAMAJAB
  'my discard: plunge': APABAEADABACAXAHAG/r///w/n/v/9AGAPARAFAOAPALAA/8AGAMAGAIARAFATAU
  'my discard: puffin': //APAF/9AG/6AJ/6/7/x/x/7/9/9AS/8/0/0ACAJAQAJAJ/+/3AE/6/x/7ADAO/7
  'my discard: sandpiper': /0ADAK/+AE/jAd/7/+AJ/7AHAM/n/5AJAGAB/9/7AF/0AFAIAE/2/6AFAKAFAQ/7
  'my discard: scatter': ABADAAAAAA/8/jAAAA/hAAAA/YAB/+AAAD/iAAAA/sAAAAAAAAAAAA/W/eAAAJAB
  'my discard: seahorse': AP/0/3AL/9/z/8AMAF/3AB/2AM/1ASAKANAVAG//AM/7AL/4AGAN/8AIAH/4/1AB
  'my discard: seal': AAAJ/4AAANAM/wAAAH/v/z/1AOACAK/2/5AX/4/7AM/yAFAOAO/4ACAOANAH/sAE
  'my discard: sentry >= 1': /5/u///4//AM/1AJ/0ACAFAKAY/7AA/+/0AT/9/8AN/2AKAB/+///1ASAA/7/x/w
  'my discard: shell >= 1': AO/+///1/3/+AfAMAH//AD///9AEAJ/+AQAdAE/1ABAJ/9/9/+AG/yADAV/7AJAQ
  'my discard: shrimp': /+AAAAAAAA//AA//AA//AAAA/y/1/9AA//ADAAAA/8AAAAAAAAAAAAANAB//AF//
  'my discard: slippery >= 1': /1/5/zAJAGAO/wAFAF/0AAALAL/0/1AH/+AWALAM/6/7AC/3/7AO/0AFAS/8AA/v
  'my discard: spines >= 1': /2AAAJAI/6/1AB//AF/7/4AHAH/s/x/6AM/+/8AMAQ///+AD/0AO/0/u/yAF/6AI
  'my discard: sprat': AJ/1ACADABAc/4AC/5/w/6/8/4//AEAB/6AC/3AJ/oACAM/6AC/5/1ADAGAC///2
  'my discard: squall': AAAAAAAAAAAA/0AAAA/5AAAA/xABAAAAAA/tAAAA/6AAAAAAAAAAAA/s/yAAADAA
  'my discard: starfish': AAAAAAAAAAAB/4AAAA/7AAAA/y//AAAAAA/uAAAA/kAAAAAAAAAAAA/7/rAAADAA
  'my discard: stingray': /6//AAAAAAAAAJAAAA/3AAAA/+/7ADAAAA/9AAAA/7AAAAAAAAAAAA/0/0AA/8AA
  'my discard: swimmer >= 1': AIAEAGAI/5AX/0AHAF/////1AJ/9AL/8///0/7AH/w/1//AF/9/7AF/x/7/7/8AD
  'my discard: swimmer >= 2': ///1ALAJ/8Ah/yAI/6/6/6/5AJ/+ALAFACAGAD/5/n/2AHAB/2/8AHANAHAFAC/2
  'my discard: tag claws': AHACAM//AFAYAwAJACAO///+/8AXAMAMAKAA/7/3Ae/9AG/2///2/9ARAhAOAbAH
  'my discard: tag creature': AE/9AEAAAAAWAAADAEAD/+///5AFAG/+/6/8/+/////7//ACAAAA/9/0ABABATAC
  'my discard: tag flock': AHADAG/5AFAWApAB/7ARAEADAJAU/6/5ADAXAD/5AxABAE/8/7/8ADAVAZAG/9AG
  'my discard: tag legend': AEADAAAAAA/9AUAAAAANAAAAAdAAAEAAAAAOAAAAAJAAAAAAAAAAAAAT/+AB/4AB
  'my discard: tag shoal': AE//AAAC/4AP/6///2AB/////2/4AR/+/+/+AHAF///4/7/6///7/5ANAG/5AC/9
  'my discard: tag trap': ACAIAK/4/5AWAPAI/8/2/9ACAO/zAM/9/0///0/1AH/3AC/zAB/+/z/+/9AF/4/2
  'my discard: tag trick': AEAQAH/8/9AHAFABAC/1//AG/x/+/u/6AGAG/8/9AM/6/8/6/5///9ACAF//AL//
  'my discard: tag wreck': /1AEABAG/6AKAZ/6/+ALABAAAi/5AFAG/2AT/8ADAO/8AB/4/7AFAEAPACAFAG/2
  'my discard: tern': AH/+/9/7/0AJAV/0//AE/7AEAEALAGAE/5AUABAIA1AG/7/0AF///zAKAt/v/0/3
  'my discard: turtle': ABAAAAAAAAAD/7AAAA//AAAAAA/9/9AAAAAJAAAAAGAAAAAAAAAAAA/8AXAA/6AA
  'my discard: urchin': /y/x///yADADAM/9/5/2/zAIAB/3AB/7/+ACAJADAD/6/+/9/8AD/5/xAD/2AH//
  'my discard: venom >= 1': ATAJ/2/1///8AEACAG/7AI/1///3/+/8AFAG//AHAC/5/3/2/6/6/+AS/9AE/7/7
  'my discard: venom >= 2': ABAIABAE/3/uAHAGAJ/4/5/4AK/zAK/+/6AJAF/1ALAIALAHAM/z/9///rAOAIAH
  'my discard: wader >= 1': AFAI/5AHAD/kAcAMAHAF/z/3/1/9AJ/4/8AH/9/7AX/+AFAA/6AEACAbAUABAD//
  'my discard: wader >= 2': AE/6AGALAF/cAeAD/+/6/7AJAT/v/+AGAGAI/3AFAiAD/2ADAHAG/9AeAZ/4AC/z
  'my discard: whale': AAAAAAAAAAADAAAAAAAHAAAAAOABACAAAAAYAAAA/+AAAAAAAAAAAAAOAVAA/8AA
  'my discard: winged >= 1': /z/x/4/2/6/uAT/yAJAG/3AE/8/+/6/6///8AIAJAZAC/5/8/+/6/9AA/5/3ABAE
  'my exile: attack >= 1': /2/v/1/4AM/v/QAIAJAEAEAO/3AI/8/2/w/6/2/3+9/0AFAIANAGAI/5/y/zAK/t
  'my exile: attack >= 2': AA//AHALAH/z/H/6///4/4AR/0AT//AJAB/xAEAD/J/3AL/2/8ADAJ/7AC/3ADAA
  'my exile: attack >= 3': /2/w/3/z/2/t/JAL/5/4/6/6AEANAH/+/4/7/6///W//AJAL/5AE/1/yAJ/6AD/w
  'my exile: attack >= 4': /+//AAAAAA///nAAAA/2AAAA/3AC//AAAA/5AAAA/jAAAAAAAAAAAA/z/wAAAGAA
  'my exile: attack >= 5': AAAAAAAAAA///uAAAAACAAAA/7ABABAAAA/3AAAA/tAAAAAAAAAAAA/s//AAABAA
  'my exile: clam': AAAAAAAAAAAAAdAAAAASAAAAAcAEAAAAAAAnAAAAAhAAAAAAAAAAAA/9AoAA//AA
  'my exile: cost >= 1': /tAEAJAEAFAB/RAJAA/1/3AL/9AQ///z/9/6/5AJ/HAKABAD/1/3AF/0/u/0AT/5
  'my exile: cost >= 2': /r/uACABADAB/fAJAIAB/0AN/3AQ/9/8AHAAAI///T/1/3/4AMAFAM/1/4ABAR//
  'my exile: cost >= 3': AA//AJAM/+/8/jAG/5/8AC///wAN/0/y/4/+/6/+/BAFAMAJAB/y/7/5AC/s///9
  'my exile: cost >= 4': /8/5/w/2AJ/6/1/xAIAUAKAB/xAX/uAE/0/4/7AG/iAL/2AMAMAM///2AL/wAD/1
  'my exile: cost >= 5': /1/6AFALAJ/0AVAD/7AU/1AFAZ/5/y/5/3AR/8AE/xACAFAFAI/3AIAPAmAHAJ/z
  'my exile: cost >= 6': AAAAAAAAAAAA/8AAAA/6AAAA/5/9AAAAAA/xAAAA/kAAAAAAAAAAAA/2/4AAACAA
  'my exile: eel': AAAAAAAAAAAA//AAAAACAAAA/8/9ABAAAA/2AAAA/9AAAAAAAAAAAA/2/8AAACAA
  'my exile: health >= 1': /9///0///6/y/OAF/6/3/9AG/uAL/4ACAA/uAD/6++/5/3AKAMAB/2/3///zAFAG
  'my exile: health >= 2': AEAAAH/+AB/2/SAH//AKAEAE/zAPAC/8AI//AD/0/E/7/1/4AJADAL/rAE/zARAC
  'my exile: health >= 3': /s/w/0ABAL/v/WAF/6ALAH/9/8//AH/4AIAFAGAD/B/+ABAMAH/6AE/2AA/wAJ/3
  'my exile: health >= 4': /uABAHAHAA/t/sAFAAAa/zAA/8AO/0/z/8/2AG/7/I///5ACAM/0AL/+/7/uAV/y
  'my exile: health >= 5': /z/m/3/z/1AJ/xAE/8AL//ADALAS/v/6/xAA/8AF/T/3AFAKAN/0ANAFAFABAE/x
  'my exile: health >= 6': AAAAAAAAAA///zAAAA/+AAAA/4//AAAAAA/zAAAA/kAAAAAAAAAAAA/2/8AAAGAA
  'my exile: seal': AAAAAAAAAA///6AAAA/3AAAAAFAB//AA//ALAAAA/uAAAAAAAAAAAA/5AEAAACAA
  'my exile: shell >= 1': AAAAAAAAAA/+/lAAAA/yAAAA/r/9/+AAAA/2AAAA/iAAAAAAAAAAAA/t/rAAACAA
  'my exile: slippery >= 1': AAAAAAAAAAAA//AAAAACAAAA/8/9ABAAAA/2AAAA/9AAAAAAAAAAAA/2/8AAACAA
  'my exile: swimmer >= 1': AAAAAAAAAA///2AAAA/2AAAAAG////AA//AHAAAA/sAAAAAAAAAAAA/1AFAAADAA
  'my exile: swimmer >= 2': AAAAAAAAAA///4AAAA/3AAAAAEAA//AA//AGAAAA/tAAAAAAAAAAAA/1AEAAACAA
  'my exile: tag claws': AAAAAAAAAA/9/8AAAAAPAAAAAIARAAAAAAAfAAAAALAAAAAAAAAAAAADARAAADAA
  'my exile: tag creature': /yAD/2AE/+AB/O/3/6/zAFAN/5APAI/2/3/sAL/6+9ACAG/5/2AJAF///r/xAQ/v
  'my exile: tag flock': AA/+AAAAAA///yAAAAAAAAAA/5/8/+AA///2AAAA/iAAAAAAAAAAAAABAB//AJ//
  'my exile: tag legend': AAAAAAAAAA///0AAAA/9AAAA/5//AAAAAA/yAAAA/kAAAAAAAAAAAA/2/7AAAGAA
  'my exile: tag shoal': ////AAAAAA/8/vAAAA/wAAAA/z/3ACAA///jAAAA/dAAAAAAAAAAAA/m/oAAAKAA
  'my exile: tag wreck': /0/x/9/z/6/x/8AF/9/2ACAL/6/2/w/6ACAA/zAB/5/9/8AL/4/0/8/7AL/w/4AH
  'my exile: wader >= 1': AAAAAAAAAA/+/+AAAA/+AAAA/3AAAAAA///3AAAA/zAAAAAAAAAAAA/9AAAAAEAA
  'my exile: wader >= 2': AAAAAAAAAAAAACAAAAABAAAA/7//ABAAAAAAAAAA/4AAAAAAAAAAAA////AAAAAA
  'my hand: angler': AK/z/6///2AH/pAGAKABAOAO/o/yAJ//AA/0AN/z/yAEALANAFADAC/+/p/1/3AG
  'my hand: attack >= 1': //ABABADAB/0AKAAABAB/9AAAeAQAEAA/9AW/6/7AKAA/8AAAC/8ABAUAM/8AW/+
  'my hand: attack >= 2': ABAIAC/+/6/sAC/8///+AA/8AKALAE/8AAAI/8AA/6/7AAAA/8AA/8ANAA/+AQAE
  'my hand: attack >= 3': /9AA/9AF/8/t/3/+AB///5/6/rAEAIAA///v/+AA/s/9ABAC/6///7/x/s/9AjAF
  'my hand: attack >= 4': ADAH/7/+/8//APACACAS/7/4AIAQAPAFABAY/6ABAOAF/8/7AA/8AAAYAlAKARAE
  'my hand: attack >= 5': /2AH/3AM///0AA/0AMAjAJ/8ATAJALAE/3Af/3/6AoAKAC/+ACAFAFAFAdAIAHAH
  'my hand: attack >= 6': /2//AL/6AG/8AEAA/1/2/5AKAE/7AEAB/0APADAHAkAKAAAB///1/4AaAi/xAB/v
  'my hand: bell': /8AGAH/5AFAB/0ALAM/0AE/uAC/1/9/7AHAF/8ACABAK/1/1/6/7/2/uAOAK/0/1
  'my hand: bilge': /+//AAAAAAAAAHAAAAACAAAA///6ABAAAA/8AAAAACAAAAAAAAAAAA/8AFAAABAA
  'my hand: bottle': ////AAAAAAACABAAAAAHAAAAAhAHABAAAAAzAAAAAnAAAAAAAAAAAAAWAzAA/4AA
  'my hand: breaker': /5//AMAM/9AN/sAFAM/j/5/x/S/t/4AL/3+wAGAA/v/5AMACAM/1/4+w+8/xAX/1
  'my hand: captain': /8/+AAAAAA//AGAAAAAGAAAAADACAAAAAAAcAAAAASAAAAAAAAAAAAAFAXAAABAA
  'my hand: carried >= 1': /x/0/+/+AE/oAc/8AEAS/7/2ANAI/9AD/+AN/5AGAMAGAA///0AB/8//AE/0AGAJ
  'my hand: clam': ABAOAEAL/+AK/1AM/6/n/8AB/0AH/9ALAF/nAI/9/xAA/3AFAH/8/7/6/qAM///6
  'my hand: cost >= 1': /+AC/8/9/+/9AD////AG/6//AT//AB/+AAAL////AH/7/+AA/+/9/7APAG/9AT/6
  'my hand: cost >= 2': AIAD/8AA/7/4AQAAABAI/9/9AMANAC/+AAAH///7AR/6AA/6/9/8/7AaAG/+AU/7
  'my hand: cost >= 3': AJAG//AD/8/5/1AC/8AB/6/4/9AAAI/8AF/0/8AA/7/9/9/6///7/9/zADACAjAE
  'my hand: cost >= 4': /8/+/+/9///2/5/7/9/w/4/5/d/5/8/9/8/iAB/9AS/+/6ADAAAA/8/v/7AEAc/+
  'my hand: cost >= 5': /0AC/5AB/4/l/r///6/t/8/+/X/zAGADAC/i///8/m/8AD/4//AFAB/r/eABAl/9
  'my hand: cost >= 6': /zAA///5AC/x/m/5//AE/4AJ/5/5AB/6AF/vAHAE/3/7AA/+/5AG/9AC/qACAX/+
  'my hand: creel': AMAJACABACAC/y/8AI/4AE/z/+/2/x//AD/t/8AC/7AJAGALADADABAG/0ABAGAC
  'my hand: darting >= 1': /3AMAB/5AB/8AEADADAN//AJ/7/1AF/2AG/3AE/6AK/+AFAC/4/2/7AB/6AF/qAB
  'my hand: diver': /7AAAAAAAA//APAAAA/5AAAA/8AB/+AAAA/1AAAA/8AAAAAAAAAAAAAB/8AAAAAA
  'my hand: eddy': AAAAAAAAAAADAAAAAAAEAAAA/z/9AAAAAA/2AAAAADAAAAAAAAAAAA/8/2AA/+AA
  'my hand: eel': ///xAJ/8AA/+/r/8/7/4/7AAAF//AMABADAQAI/3/2AK/8AI/zAI/9/7AH/4ADAC
  'my hand: egg': ABAJ/4AN/2/+AH/5/6/s/5/9///v/v/8/8/6AN/z/4ADAM/6ADACAJAF/r/4AH/5
  'my hand: fiddler': AAAAAAAAAA//ALAAAA/9AAAAAC/4/+AAAAABAAAAAGAAAAAAAAAAAA/3/2AAAHAA
  'my hand: fishbones': AOAG/3/7/4ALAPAH/7AIAK//AJACAJ/7AL/+AC//APAM/7//AL/8//AC/4/7AC/z
  'my hand: gull': AMAQAI/5AKAL/////6/7/9/1//AH//AH///t/4/0/u/5/1/2/8/9/3AB/6ANAAAF
  'my hand: health >= 1': //AG//AE/9/yAOAAAB/2/7ADAYAIAAAAABAM/6/+AAAA/+/9ABAA/6AOAAABAbAA
  'my hand: health >= 2': /7AA/8ABAA/yAC/8/6/1/+/7AXAJAE/7/+AD/8AC/1AA/+/+/8/+/8AEAHABAY/8
  'my hand: health >= 3': ACAB///8/7/zAJ/9///4/5/7AWAHAG/9//AN/9/+/+/6/6/7/8///6AOAN/7AXAB
  'my hand: health >= 4': /2AEAA/+AC/7/y/7/7/z/7/+/7ADAD/9/7ACAA/6ALAAAB/+/+/+/7/5////Ad//
  'my hand: health >= 5': ABAE/7AC/3AA/sADACAV///6AXALAB/8AEAH/5/3AP/5ABAD/5ABAEANAQAAAF/+
  'my hand: health >= 6': AD/1/4/8AJAF/p/5AG/6/0/+AI/3AMAG/+/2AGAA/3/7///5/6/1/8AMADAN/+/5
  'my hand: health >= 7': AE/3/9/y/5/z/4AF/9/0AO/8AC///1/0AFAMAC//Ak/3/2//AKABAIAWAU/xAFAD
  'my hand: hermit': /8AFAD/4AO/sADABAA/8AAAAALAC/uAG/+AHAHAI/6AIAH/z/zAIAHAQ/6/u/mAF
  'my hand: heron': AK/z/7//ACADAM/2/5/8AHABAO/6/4/5ACAi/8AAAL/3/0AHAAAAAOAaAQAI/+/5
  'my hand: ink': /5AE/6/7AJAW/d/+///1AHAK/Z/sAJ/5/2/mAGAL/UAH/7/4/8/8AG/1/gAM/5/0
  'my hand: jelly': /8/9/1ALALAA/v/0AA/j/yAA/6/v/4AFAF/uAJ/0/u//ANAMAE/1AAAL/tAH/2/4
  'my hand: king-crab': ACAIALAAAN/w/yALAOAK/6/1AD/z/8AG/7/t/0AK/r/1/6AH///+/0AP/xARAU/7
  'my hand: limpet': AI/9//AEAO/2/0AB/2ALAB/4/+//AL/xAEAG/3ACAKAI//AK/9/y/7AK/7/zAL/8
  'my hand: lobster': AFAS/6ADAJABA0/+AEAMAB/3AbAZ/6ANAEAZAC/3AaACAG/5AC/8/1AiAdAH/9AN
  'my hand: mine': AHAIANAKANADAj/6/8AaABADAQAIAQABAAAVAE/0AOAHAM/3/8/3AHAK/+ADAC/2
  'my hand: moon': AI/zAKAD/9AQ/6AG///0/8/4Af/9/8AA/+Aj/0AMAD/+/0/1/0AC/4AoAkAH/7AD
  'my hand: moult': AG/7/9/6/7AG/oABAM/5AF/+/t/t/+AAAC/yAH/5/e/+/9ABAO/zAIAI/oAFAQ/5
  'my hand: net': AE/5AFAB/1AB/zAM/6AAAEAI/9AJ/3AAAJ/l/8AJ/5/8ABAM/0AJ/4AO/m/xACAA
  'my hand: octopus': /1/v/xAN/4/xAAAE/z/w/y/8/S/8/x/9/x/G/2ABAAAAADAFAF///7/y/UADAfAI
  'my hand: opener': /9/6AB/6/6/sAmABABAWAEANASASAG/y/2AEAD/8ASAO/yAJAM/3/0AH/wAK/5/+
  'my hand: osprey': AQAR/3//AM/uAP/+ACAj///4AS/yAIAJADAP/8/+AKAK/+/8/2/7AFAX//AM/7/+
  'my hand: otter': AHAEAAAAAAABAzAAAAAaAAAAAbAGADAAADAuAAAAA3AAAAAAAAAAAAAsA3AB/7AC
  'my hand: oyster': /v/tADAG/9ADADAC/5AIAG/1AYABAD/1/4/2AAACAEAB/1AJANAA/2AB/0AA/+AE
  'my hand: pebble': /+AL/3ANAKAFAV/z/8AE///3AK/+AQAG/+ADAH/9AUACAD/8/3AI/1AZANAL/7AG
  'my hand: pelican': /7AR/z/2/4/5/KAC/5/R/1/w/Z/p/8AGAJ+yAMAG/UAJABADAHAM//+4+yAMAF/6
  'my hand: pinch': /+/7AI/1AG/w/QAK/6/k/3/0/e/yAC/8/+/GAJAF/NACAI/9/2AMAO/h+/AKAO/3
  'my hand: plunge': AIAGAL/5AMAOAm/5AAAXAA/7AfAJAL/4APAcAH/6AgAIAAAEAB///+APAeABACAL
  'my hand: puffin': AMAX/4/6/yAEAM///3//AL//AaAK/6APAGAbAEAGAfABAM/5AJAIAEAhAuAJ/xAH
  'my hand: sandpiper': /+//AAAAAAAB/6AAAA/5AAAAADAA//AA///pAAAA/+AAAAAAAAAAAA/y/5///8AA
  'my hand: scatter': /9AJAHAF/8AB/V/+AJ/iAHAF/eABAAAC/u/qAFAB/i/6ACAI/5/7AN/0/UAGAH//
  'my hand: seal': AAAAAAAAAAAEABAAAA//AAAAAOAF/+AAAAAMAAAAAIAAAAAAAAAAAAAZAIAA/9AA
  'my hand: sentry >= 1': ///6/+/1///y/y/9/1/5/8/8AkAF/x/8AEABADABAFADAB/+/4/4/7AC/6/2AA/2
  'my hand: shark': /+/zAKAK/5/8/7AB/y/tADAM/1ABAC/3ALAEAMAC/u/9AE/4//AGAEAI/s/0ACAH
  'my hand: shell >= 1': ADAF/3AEAEAKAVAC/8AmAB/1ANAIAS/8AIAa/+ADAjAHAH/2/+/3ABAoAcAJ/6AJ
  'my hand: shrimp': AA//AAAAAAACAOAAAA/7AAAAAKAC/7AAAAANAAAAAOAAAAAAAAAAAAAJAR/+AA/+
  'my hand: slippery >= 1': ACAG/2//AG/6/9/y/3/8AHAEAX///7/6AGANAE/9/4/y/0/z/0AC/7AC/9AC/9AD
  'my hand: spines >= 1': /wAD/x/4AI/+ACAL///lAPAI/zAP/6/7/6/x/z/8/3AH/2AP/3/yAF/c/0AGAC/0
  'my hand: sprat': ABABAAAAAAABADAAAA//AAAAAD/7ADAAAB/sAAAA/9AAAAAAAAAAAA/9/oAAADAB
  'my hand: squall': AJAAAO/z/7ANAnAMAAAf/z//ANAEAM/+ABAXAD/8A0/yAFADAIAM/6AwAm///6/+
  'my hand: stingray': AKAVAFAMACAIAk/+AA/t///x/xAUAKAE/0ALAA/2AN///9/7AG//ALAAAeAGAA/9
  'my hand: swimmer >= 1': ASAJ/+AK/5AIAS/8///+//AG/9AKAEABAKANAMAF/5AHAAAC///2ADAMAG/3/2/+
  'my hand: swimmer >= 2': /+/7/6/+/4/7AN/x/8/iAB/6AOADAKACAKAP/4/+/s/6AJ///7/1ACAEAH/2/0/z
  'my hand: tag claws': AA/8AAAI/+/pAbACAAAe/5ACAMAQAJ/6/1AD/9/+AXAGAA/4/4AF/4AJADAFAW//
  'my hand: tag creature': /8AE/8/9///wAJ/6/9/3/6/+AeAGAB/8/9AO/+/+/9/+/8/+ABAC/+AQ///7Aa//
  'my hand: tag flock': AYADAG/4AE/+AQ/6/5Ab/6/7/0/6AD/8ANAHAG/7AH/8/////4/3AFAPAQ/7ACAI
  'my hand: tag gear': /3/3/2AL/5/4AfAE/+AJAL/9ATAF/v/uAHABADAAAL/1/8ALABAC/+AB/5/1AL/3
  'my hand: tag legend': /3/9AH/4/3/1/vAM/+AU/1/2AFABAV/2AL/zAE/1/+/6/1/0AK/4AHAO/n//ABAN
  'my hand: tag shoal': /1/2AB/6AFAD/z/6AB/t/5/9/8/+AE/5//AB/8AB/3/6ABAHAB/9AF/8AAAFAN/6
  'my hand: tag trap': AWAF/0/5AL/y/z/1/8AD/1/0AL/3/4ADAA/4AEAHAF///+/6/+AD/7AP/iABAEAF
  'my hand: tag trick': /y/3/4ADAFAZ/3AA/+/v//AE/4/uAHABABAH/5//AC/7AB/7ABAF/6/8AO/6AT/1
  'my hand: tag wreck': /8AI/8AC/8/2AN/6/7/r/9AA/7AG/1AE/+ADABACAK/7/6AEAFAB///8/oAEAK/7
  'my hand: tern': /9AJACAE/3/9AOAF/8AN/5/////iAAAI/0AHAB/9AY/7///1/+AE/6AhAYAJ/9AN
  'my hand: turtle': /2AIAE//AB//AAAA/zAD/3/+Ag/5ALAF/+Ao/1/5Aa/5/5/3/5AFAIAOAaAK/rAD
  'my hand: urchin': /sAF/2/+AKAA/+AFAF/k/3AA/9AA/8AFAG/w/+AA/4AB/4AK/5AJ/7/x/t/wAN/2
  'my hand: venom >= 1': AG///zAB/1AAAHAIAE/eABAG/sAHAAAL/7AA/6ALAA/0AKAGAEACACAC/9/+///9
  'my hand: venom >= 2': /2AC/1AC/2AH/8AJAA/oAC/5AAAQ/5/5/1//ALABAI///8ABAGAI/1AP/qAFAFAF
  'my hand: wader >= 1': AC/0AGAAAL/zAE///6AIAL/9AR/8/+/+AE/0AKAAAFAEAC/0AH/2/z/8AEAHALAK
  'my hand: wader >= 2': /0AG/xAN/1/xAG/9/1/9/8/2AYAJAI/1AKAa/5ABAf///9AEAMAIAGAVAbAI/+/u
  'my hand: whale': AD/xAD/5ANAI/4AF/0AFACALAQAA/w/1/xAO/6ALAi/zAJ/5AM/6AJASAZAB/y/3
  'my hand: winged >= 1': ANACAI/5/0/6Aa/4/9Ac/4/0AA/xAB/8/7AJAGAEAPAEAE//AI/3AGASAQAM/5AE
  'my life >= 1': /1/3/3AGAF/6AA/6AE/2AB/6/8/xADAE/4/5ABAAAI/8/3/5/9ABAG///6/3AJ/8
  'my life >= 10': /s/8/4AD/3/p/F/3/+/IAAAG+T/q/7/2/++n///6+lAGAE/4AG/4AF+S/D/9Ax/4
  'my life >= 11': /1/+AE/7AE/3/HAE/8/HAD/6+k/7/5/3/4+hAA/5+YABAB/5/4AB/9+a+8ACAw/6
  'my life >= 12': /7/xABAEAA/4/KABAA/PAFAB+u/1ABAEAE+pAJ/5+v/5AAAC/9AB/5+X/CACA1/1
  'my life >= 13': /2/0/8AC/8/1/W/+AF/ZAE/6+2/8/+/4//+zAC/7+u/4/+AD//AA/7+g/K/zAr/2
  'my life >= 14': /9/7AC/5AG/5/hAAAB/b/8AB/H/7/6AB/+/I/5AA/A/7/+/3AEAF//+r/c/1Ag/2
  'my life >= 15': /0/+/6///7/5/t/7AF/aAF/2/G/+/2AD/6/YAG/4/H/+/5/8ABAFAF+8/i//AZ/3
  'my life >= 16': /u/6//ACAEAD/t///+/e/8/8/S/+/8/3/9/ZAB/+/PAFAEAEAAAGAC+//0/3AK//
  'my life >= 2': /7ABAAACAG/3/uAD/5/r/4/9/u/zAB/5/5/z/5ADAA/7/+ABAA/+AF/t/1AAAWAA
  'my life >= 20': /7AB/+ACAFAA//ADAFAN/5ADAHAR/2/0/9Ag/5AFAFAB/7AE/7AI/+/rAa/3/3/4
  'my life >= 24': /+/7ADABACAHAw/1/9AcAA/4AeAv/+/+ACBIAD/6AmACAE///4AJAHAFBR/9/h/y
  'my life >= 3': /9AAAEAHAB/t/XAEAA/c/4AF/Y/7/8/3AF/P/4AC/l///+AGAFAAAC/T/o/8AU/8
  'my life >= 4': /9/7/6AF///2/VAF///N/+AE/A/0AE/5AE/EAF/7/I///9AAAD/8/4+w/dAEAU/5
  'my life >= 5': /8/6/+/8/+/y/Q/+AA/EAD//+n/sAE///8+n/6/9+8/7AAAA/5/+AB+f/SAAAb/2
  'my life >= 6': /9///4AB/6/r/G/3/++/AC/7+i/vAC/2/8+y/9AE+u/3//AF/3/+AA+b/O/4AjAC
  'my life >= 7': /7/4ADAF/9/x/K/8/4/CAD/6+j/0AB/3AA+r/4AE+i/7/7/7/7/8/5+Z/AABAm/6
  'my life >= 8': /r/4/9/7AF/1/B/9/4/F/6/2+T/w/7/1/9+c///9+f/5/4ACAE/9AB+T+8AAAmAC
  'my life >= 9': /w/1/+///8/0/O/8/3+//7/7+X/m/5/4/9+f/4//+gAD/6/4AB/7/3+U+//7AvAA
  'my pearls >= 1': /u/8AF/3/7/q/g/2///6AA/5/m/t/+/5/5/bAE/8/yAG/2/9/3/6/6/o/d/2AZ/1
  'my pearls >= 10': AAAAAAAAAAAB/7AAAA//AAAA/9AAAAAAAA//AAAAABAAAAAAAAAAAA/+//AAABAA
  'my pearls >= 11': AAAAAAAAAAAB/5AAAA//AAAA/7AAAAAAAA/7AAAA/+AAAAAAAAAAAA/9/7AAABAA
  'my pearls >= 12': AAAAAAAAAAAB/1AAAA/7AAAA/3AAAAAAAA/zAAAA/0AAAAAAAAAAAA/7/0AAABAA
  'my pearls >= 2': /9/7AF/1AD/qAE/0/+AFABAG/PAB/tABAB+7/8/+/Q/6AB/+AM/1/1/h+jAGAH/5
  'my pearls >= 3': /7/+AAAAAA//ASAAAAAOAAAA/0AF/9AA///dAAAA/uAAAAAAAAAAAA/x/a/+AE/+
  'my pearls >= 4': AAAAAAAAAAAAAVAAAAAHAAAAALAGABAAAAAOAAAAAKAAAAAAAAAAAAAAAJAAABAA
  'my pearls >= 5': AAAAAAAAAAABASAAAAAEAAAAAMAEAAAAAAARAAAAARAAAAAAAAAAAAAMAPAAAAAA
  'my pearls >= 6': AAAAAAAAAAABAPAAAAAEAAAAARADAAAAAAAaAAAAAPAAAAAAAAAAAAAOAVAAAAAA
  'my pearls >= 7': AAAAAAAAAAABAIAAAAAGAAAAARAAAAAAAAAbAAAAAQAAAAAAAAAAAAALAVAA/+AA
  'my pearls >= 8': AAAAAAAAAAABAEAAAAAGAAAAAJAAAAAAAAASAAAAAJAAAAAAAAAAAAAHARAA//AA
  'my pearls >= 9': AAAAAAAAAAAB/+AAAAABAAAAACAAAAAAAAAEAAAAAEAAAAAAAAAAAAABAGAAABAA
  'my traps: cost >= 1': /u/0/xABAAAN/xAA/6AH/zAF/5AQAE/+AJATAH/9AV/x/zAC/0ADAE/yANAI/7/9
  'my traps: cost >= 2': AI/z///1/0/8/e/yAEAAAJAH/0/8AH/4/9AbAIAJASAL/1AI/2///z/2AbAD/6/y
  'my traps: creel': /8//AAAAAAAC/WAAAAANAAAAAHAAACAAAA/2AAAA/wAAAAAAAAAAAAAp/zAA/+AA
  'my traps: mine': AAAAAAAAAAABAlAAAAAKAAAAAPAEAAAAAABTAAAABXAAAAAAAAAAAAAJBcAA/+AA
  'my traps: tag trap': AC/3/5/+/6AC/xACACAM/1/5/0AIAI/6ALAG/8AJASAI/9AB/9/0AK/vAZAKAD/x
  'my traps: tag wreck': AF/7ANAKAOAH/k/6/9ABAGAG/qAGABAG//AYAEAKAIADAAAE/0/1/2/yAd/8AF/1
  'my turn': /9///7ADAGAJA1/+AGAb/7/3A2ANAC//AGBIACAFBK/3/7AFAA/7/5BcBH/7/4/3
  'own distance >= 1': AC///9//AC/0/6AB/9/xACAAAA/6/8/8AB/7/7//AS/8/4/+AEAEAC/5/8/7ADAA
  'own distance >= 10': ///6/9AE/4/w/3ADAD/yABAA/4/x/+AA/6AF/+/+AV/5AD/3AC/5/6/9AG/5AG/8
  'own distance >= 11': AC/9///8AE/w/8AFAD/1AAAC/2/1AFADAGAHAG/8AN/5/6/5/5ACAA/3AGAEAGAB
  'own distance >= 112': AOAC/7/6AD/+AfABABAY/1/6AmABADAHALAWAG/5AWAG/2/2AF/+AIAqAZAB/0AM
  'own distance >= 12': AC/6/9/6/7/w/+/4AB/w/9/2/0/zAF/+/8/5/5ABALAE/6///8AFAG/7AD/7AL/3
  'own distance >= 128': ABAQAI/7AEAJAI/9ALANAF/////uAP/5/4/v/zALAI/3/zAA/6AEAGAR/2AQAKAJ
  'own distance >= 13': ADAA/+AH/+/3/8/7AA/w/4/7/5/4ADACACAE/6/7ASAF/9//AF//AA/3//AAARAE
  'own distance >= 14': AAACAB/+/8/5/+//AE/s/4AC/8/zAAAB/5AH/4/9AH/7AE/4/9/7/6AAAH/+AHAE
  'own distance >= 15': /6///8/5/5/9/6/7AD/y/+/6AA/8ACADAG/7AF/7AM/5/7/8/9ACAG/3//ADAH/9
  'own distance >= 16': /2/7ACAB/6/8/3/6AG/w/+/+/7/xAE/5//AAAAABAPAE/9/+/8/3/7/8ABADAPAC
  'own distance >= 160': APAJ/9AE/1/3/vAC/8////AC/n/9/9AJAK/vAH/8AGAC/8AHAD/3AC/u/3ANAMAH
  'own distance >= 192': AAAAAAAAAAAA/iAAAA/0AAAA/kAAAAAAAA/aAAAA/YAAAAAAAAAAAA/q/ZAAABAA
  'own distance >= 2': AD/8/4AG/4/4AB/5/9/2/2/3/2/yAB/9AGABAF/9AHAB/4AC/5AD/6AC/7/9AIAD
  'own distance >= 20': /7/9AAACAF/xAAAC/5/3/3AE/1/+/9AB/8/5AC/5AT/9/+/5/+/9/9/3AH/5ADAD
  'own distance >= 224': AAAAAAAAAAAA/uAAAA/5AAAA/w//AAAAAA/rAAAA/oAAAAAAAAAAAA/y/rAAABAA
  'own distance >= 24': /2AD/+/6///1/4AF/7/xAEAA/1/6AG/3ADAHAB/+AP//AC//ABACAA/+///8AP/7
  'own distance >= 256': AAAAAAAAAAAA/zAAAA/5AAAA/1//AAAAAA/xAAAA/zAAAAAAAAAAAA/3/xAAAAAA
  'own distance >= 28': /4AC/8/7AD/5/8AFAC/x/5/+/+/3AF/2ACAB/7/9AIAAACAAAB/4/7AB/8ADAK/7
  'own distance >= 3': /4/7//AB/9/z/3AE/6/y/8AD/+/+/4/4ACAF/6/9AHAA/+AG///9/6/1AEAAADAB
  'own distance >= 32': /3//AE/9AA/1/5/+AD/0AEAE/8/yAE/6/4AG/8/4AV/6/6AA/6///9AAAH/+AOAE
  'own distance >= 4': AB/+/6/9AC/4AAAB///5AEAB/8/yAG/4/6AA///8AN/7AC/3AB/5/4AAAF/7AL/5
  'own distance >= 40': /4AD/9AA/8/yAA/4/4/v/5//AA/5///2AFAG//ADANAC/7/+/9AAAF/1AI/6AJ//
  'own distance >= 48': /3/8/3///7/0ABAB///yAD/7/4/2/+AC//AG/9/3AH/4//AD/8AAAD/0AI/8ALAB
  'own distance >= 5': /+/6ADAHAD/8/6AC/+/1/4AFAA/8/6/2AG/5/9/9AJADAB/8/8AAAF/8/9ABAGAA
  'own distance >= 56': /7AB/6AA/4/0AEACAB/4/9/5AE/6/7/2/6ADAD//AI///+/4/+/3/9AAAH/4AE/4
  'own distance >= 6': /2/4/+ACAE/3/9/9/8/3AEAC/6/9/5/6AFAFAE/9AQ/5/8/8ACADAC/6/+ABAIAE
  'own distance >= 64': AA/5ADAB/9/9/9/6/4AB/5AA///5/+//AFAO/6ACAIAB/8/4/7AC/6AFAO/8///8
  'own distance >= 7': /2///7AD/4/4/3AC/8/4AEAF/1/1ABADAEAF/5AGAUAAAFAB/9AA/3/5AEAAALAD
  'own distance >= 8': /1/+AA/9/4/w/9AE/6/xAE/6/2/5AD/4/+/7AG/7AS/8/+AEAD///6/7/8/9AP/6
  'own distance >= 80': /9AH//ABAGAIAb/+/4ASAB/3AoAIAF/+/+Ar/3ABAaAC/9AE/4/+AAAiAoAAAG/4
  'own distance >= 9': /9/7/3/7///3/5/8///rAE/4///9AFAFAF/9/5ADATAD/5/6/4AA/+/3/6/4AL/6
  'own distance >= 96': ACAAAC/6AD/5AW////Ac//AEA4/1AI//ADAj/2/8AP/6AD/1/4/1AFAeAo/5ACAG
  'rival distance >= 1': /9AA/7/8AG/0/6AD/+/5/2AD/+/0AAAB/8AAAAABAIABAFAAAC/9/9/5ABADAH/5
  'rival distance >= 10': /9/2AE/7AD/4//ACAB/u/3AC/8/yAB/7AB///5ADAQ/7/8//AA/2AD/8AG/3AJ/7
  'rival distance >= 11': /3AD/3ACAE/0AB/5/6/x/+/6///y/5///4AB///7AU/4ABAD/6AF/9/3AF/4AE/4
  'rival distance >= 112': /x/7/9AI/+/5/OAD/+/VAAAB/g/v/2/6/+/kAA/8/d/2AB/6///+///F/kAFAXAG
  'rival distance >= 12': /2/+AEABAF/x//AE///3AD/4/5/0/5/6AF/7/+/6APACACAEAG/6AA/1///6AL/2
  'rival distance >= 128': /6/yACAD/8/y/s/1AA/i//AD/v///2AF/6/kAHAA/o/7AF//AB//AC/S/jABAE/9
  'rival distance >= 13': /2/6AB///+/6/9///8/r/3/3///y/9AEAG/9/4AFAN/5AC///8/5AB/2AH/9AH/3
  'rival distance >= 14': //ACACAH///w/0/8AG/4/2/+/5/wAB/5AFAAAEAEAM/3/8AA/4ABAG/7AF/7AL/9
  'rival distance >= 15': /3AFAE/6AC/7/8/8AG/rAD/6AA/zAD/3ADAG/9ADAMAG//AD/6/6AE/+AD/5ADAC
  'rival distance >= 16': ///7ADAF/5/w/9AC/5/s/4/4/+/wACAE/8/9/8AGAPAD/+//AE/+AD/+AE/9AP/3
  'rival distance >= 160': /0///3AL/8/y/8/y/zACAHAC/4AG/vAIAE/wAA/0/nABABAB/+AI/9/gAD/w/8/9
  'rival distance >= 192': ///+AAAAAAABAMAAAAAEAAAAACAFAAAAAA/0AAAA/rAAAAAAAAAAAAAD/zAA//AA
  'rival distance >= 2': /5/6AE/8/6/0/2AE/4/x/7AA/7/+AC/9/3/9AB/9AS/8/4/+/7ABAGAAAA//AE/9
  'rival distance >= 20': AC///+AB/6/0ACAD/4/0/5AC/4/4/6AB/5/+ABAFAHAG/7/3/7ABAE/3AJ/7AFAA
  'rival distance >= 224': AAAAAAAAAAAA/7AAAA/+AAAAABAAAAAAAA/+AAAAABAAAAAAAAAAAA/8/+AAABAA
  'rival distance >= 24': /5/9ACAF/+/2/+ACAB/wAD/2/8/3AEAFAA/8AD//AO/7AF/8AE/3AE/2AI/9AO/2
  'rival distance >= 256': AAAAAAAAAAAA/1AAAA/7AAAA/5AAAAAAAA/4AAAA/4AAAAAAAAAAAA/6/4AAAAAA
  'rival distance >= 28': AD/3AGAA/6/5AA/5/4/u/7/5/2/2AG/9/9AB/6/7AI/+/+/9AB/6AC/+/+/+AMAD
  'rival distance >= 3': /2/7AEAAAF/2/0///6/0/7/8/1/4/6/+ACAAAEAEAMAF/8ADAB/3AD/+/9ADAG/3
  'rival distance >= 32': /5AB/3AE/6/v/7ACAA/yAB/8AA/0AFABABAHABABAQ/7AEAAABAFAD/0AJAAAPAC
  'rival distance >= 4': //ABAEAE/+/x/7///3/5/8/5AA/2/+AAADAB//ACAT/5/4/3/6ADAA//AB/4AQ/+
  'rival distance >= 40': /6/+/8AFAF/4AA/9/9/xAA/9///y/6AA//AD/3/8AJAEAE/8/4ADAA/7//AEAH/4
  'rival distance >= 48': /+//AB/4/5/7AAACAF/4ABAC/7/3/6/9AGAA/5AGAHABAFAF/+//ADABACABAG/4
  'rival distance >= 5': /6/8/+/8AF/y///5AE/vAC/7/8/7/8/2/8/6/+/7AO/4/7AFAD/8AE/2AB/2AFAB
  'rival distance >= 56': ///+/9/5/8/5///8AG/3/6AD/0/8AC/9/5AC/9/7ARAD/7AD/8AA///1AF//AD/6
  'rival distance >= 6': /7/6/5AD/9/4/4/7/5/uAC/3/0/+/5ACAA/6AD/5AUAE/4/5/+/4/8/5AAAEAF/2
  'rival distance >= 64': /5AB/2ADAB/4/6///+/4/4/4///2/6/2AGAF/7ADAJAC////AGAA/7/3AH/5AJ//
  'rival distance >= 7': AA/5AC/8AA/3/5ADAA/wACAD/9/5/6/8/8/+/7/8ALAF/9/7/+/+AG/8AA//ADAE
  'rival distance >= 8': /9/7/8AFAF/z/0/////1/3AAAA/8AFAE//AA/7//ANAB/5/5AE/5AB/0AEACAG/2
  'rival distance >= 80': /8AA/5AGAC/0/y/6AF/wAB/4/z/6/6/7AC/y/3/5AJAE//AC/9/3/4/t/9/+AO/8
  'rival distance >= 9': /7/6/3/9/8/z/0/8AA/v///2/7/yAC/7//AE/6ADAQ/9/6AGAE/+AC/0/8//AO/2
  'rival distance >= 96': AA/6/3ABAD/y/4/7AB/m/9/4/o/7AB//AA/vAEAB/6/6/3AEABAB/6/u/3/1AKAA
  'seat +1''s board: angler': AB/4AM/8/6AKAEACALAA/xAA/8/9ABAGAL/9/6/1AHAGAOADAA/7AK/iAE/6/2/y
  'seat +1''s board: attack >= 1': ADAFADACACAL/6AC/8AB/7/4AJ/f/8AG/+/o/8AB/0/6AC/5/9/4ACAO/nAIArAA
  'seat +1''s board: attack >= 2': /+AA//AE/8AIALAFADAH/9/5AN/7AHAFACAA/2/4/4/3/+/5AA/6ADAO/tAKAeAK
  'seat +1''s board: attack >= 3': /7AG/8/+/5ABAcAE//Ah///3ApAEAF//AAAn/9/7Ag/+/2AFAA/3ABAjAXAAADAA
  'seat +1''s board: attack >= 4': AE/+AL/9/1/+A6///4AlAG/8BWATAAAHAIBhAB/3BrAH/1AE/8/8/5AhBoAO/k/1
  'seat +1''s board: attack >= 5': AOAD/5/4/5AR/e/5AJ/9/2/5AA/+/3/yAIAkALANATAHAB/2/0AIAN/qAy/7/9AA
  'seat +1''s board: captain': //AAAAAAAAAA/5AAAAAEAAAAAW///+AAAAAnAAAAAjAAAAAAAAAAAAADAlAA/8AA
  'seat +1''s board: carried >= 1': /6AW/9/2AK/1/8AE/8/yAHAB/k/7AA/8/1/1/0AK/yALAI/+/5ADAM/eABADAIAE
  'seat +1''s board: clam': /+AAAC/7/5/u+n//AL+9AI/6+X/qAEAG/w9x/2/6+J/+AGALAL/2/3+t+M/wAmAB
  'seat +1''s board: cost >= 1': AFAMAEAB/9AB//ADAGANAA//AH/bAC//AF/3/4AB/+/7/9AB/+/8/+AZ/6AGAiAE
  'seat +1''s board: cost >= 2': ADAG/7/8/4AC//AEABAHAD/2AG/w/+AB/+/1ACAC/5/7/4ADAE/3/5AN/0ADAYAL
  'seat +1''s board: cost >= 3': /9AHAHAJ/6/2AU/+/6AY/3/5AUAFAGAEAJAX/8ABAc/3/7/9/+/7AEAZAYAMABAN
  'seat +1''s board: cost >= 4': AFAHAEABAH/4/o/3AB/i//AD////AKAC/2AK/7/6/0ADAAADADAD/2/x/nACAgAH
  'seat +1''s board: cost >= 5': /8//AG/8///x+6/2/9+6ACAM/K/3/vAHAA+1/5/5/ZACAAAIAG/+/2+u+0/3AlAB
  'seat +1''s board: cost >= 6': AG/6ADAMAKAH/v/xAH/rAEAD/y/i/y/0AC/f/7AD/1AHAI/6/6AA/5/O/RABAB/0
  'seat +1''s board: darting >= 1': AAAAAAAAAA///xAAAA/8AAAAAMABAAAAAA/uAAAA/uAAAAAAAAAAAA/v/tAA/+AA
  'seat +1''s board: diver': //AAAAAAAA///vAAAA//AAAA/v//ABAAAA/0AAAA/sAAAAAAAAAAAA/t/yAAACAA
  'seat +1''s board: eel': AHAB///6AKABAtASACAnAMAGAqANAIACAAA6AE/0Au/3AJAKAH/zAHA/AxAC/uAI
  'seat +1''s board: fiddler': AHAM/5ACAHAJAS/0AG/z/x/y/yADACANAB/x/9/yADAG/1AHACAA/yAQADAIABAI
  'seat +1''s board: fishbones': /+AN/4AA/3AM/6/1/+/7/x/3/2AGAI/5AA///9///0/9AKAD/+AN/2/+///4AH/6
  'seat +1''s board: gull': AM/6AA/5ABABAg/3/1AmAHAFAsAT/9AO/yA1/9/4AzADAK/8AC/+ALA7A/AI/h//
  'seat +1''s board: health >= 1': AJAHAFAF/9ADADAB/8AL/3/5AK/iABAF//AIAC/5AS///4/8ADAA/+AhAE/+Ac//
  'seat +1''s board: health >= 2': ABAF/8AE/5/yAA/7AFAg///4AD/g/6///+AH/+/7AHACACACAB///6AwAG/9AMAG
  'seat +1''s board: health >= 3': AIAD//AFAC/+AUAE/6AF///0AL/pAAAHACAE/4/9/0AC/4AD/9/5ADAe/4AIAYAF
  'seat +1''s board: health >= 4': AFACAB/8/+/0AGADAG/0/////h/vAHAFAA/nAE/9/xAB/5AD/7AAAC/w/nABAkAC
  'seat +1''s board: health >= 5': AC/+/+ADAGAEAPAA/3AG/7/9ASAQAGACADAy/0AIAh/7AE/3ACAC/9AVAf/6AJ/+
  'seat +1''s board: health >= 6': AL/2/2AM/3AD/0AAADAEAB//AUAUAMAM/3AoAB/+APAHAMAB//ACAB/0AlAI/7/1
  'seat +1''s board: hermit': /8AK/x/1ADAF/nAI/+/5/0/3/m/+/6AE/4/a/6AA/iAAAH/2AHAC/1/u/nAGAV/v
  'seat +1''s board: heron': ATARAKAB/3AJAzAFAMAiAB/wAUAGAUAM/6BJAKAKA2AA/yABAM/zAIA/BFAJ/qAC
  'seat +1''s board: jelly': AL/yADAI/7AJ/8AMAC/r/6AG/3/u/1AM/7/+/9/8AEAM/3AM/3AIAL/5/jAJAIAD
  'seat +1''s board: king-crab': AAAAAAAAAAAAAOAAAAAOAAAAAdAAAAAAAAAoAAAAAlAAAAAAAAAAAAARAgAA/+AA
  'seat +1''s board: lobster': /4AI/z/4AH/vBGANAGAdAH/0BRAQAE/yAMBR/3ADBRAM/zAG/8/zAFAbBT/7/o/+
  'seat +1''s board: octopus': AA//AAAAAA/9/QAAAA/fAAAA/K/1/+AAAA/GAAAA/UAAAAAAAAAAAA/C+/AAAJAA
  'seat +1''s board: opener': AKABANAIAK/9/rAJAO/pAB/6/s/y/4/zAB/fAL/7/mAHAKAN/6AIAK/v/s/1AEAF
  'seat +1''s board: otter': AAAAAAAAAAAAABAAAAAHAAAAAAABAAAAAAAYAAAAAOAAAAAAAAAAAAAcAbAA//AA
  'seat +1''s board: oyster': AZAR/7AFAC/0Ax/3AJAP/xAAAYAG/6/y/2AxAO/zA6/8/5/3AMAK/3AeA3/8/3/+
  'seat +1''s board: pelican': /7AAAAAAAA/9/mAAAA/dAAAA/T/3ACAA/9/BAAAA/IAAAAAAAAAAAA/K+1AAAH//
  'seat +1''s board: puffin': AGAC/y/9/3AFAG/8/z/rAD/8AP/9/4/5AC/h/5/0/j/y/+AK//AOAL/g/w/7AF/y
  'seat +1''s board: sandpiper': AEAA/wAH/9/2/jAIAJ/w/9/y/l/7//ABAK/X/8/1/X/5/4/+AIAIAN/l/MALAR/6
  'seat +1''s board: seahorse': ABAAAAAAAA/9/aAAAA/9AAAA/1/5ADAAAA/hAAAA/aAAAAAAAAAAAA/n/hAAALAA
  'seat +1''s board: seal': /w/2ACAG/0/4AGAE/+AV/x/5AbAN/1AJAHA0/8/4Aa/1AKAL/2AMAMASAbAE//AC
  'seat +1''s board: sentry >= 1': ALAG/4AL/+/x/cAB/z/qAAAE/o/6/6ALAH+8/3/9/NAKAJ/0AH/2AC/0/I//Af/8
  'seat +1''s board: shell >= 1': AHAF///9AC/3Bc////As/4/3BUAWAM///8BT/5/7BcAM/+ADAA/6/3BIBb/2/hAJ
  'seat +1''s board: slippery >= 1': ABAM/5/7/1/+A3/9/2Af/2/5A9AaAWADADArAHAFAw/6/0AC/1AKAKA0A4AK/1AL
  'seat +1''s board: spines >= 1': /0/x///8AMAAAG/4/7/zADAC/6/x/3/0/2/m/8ABAI/9AG/yAAAH/4/z/0AKAF/8
  'seat +1''s board: sprat': /y/w/1/+/9/u/xAA/z/7/1/z/z/n/z/5/1/wAFAGAFAFAM/8AOAB///4/e/4AO//
  'seat +1''s board: starfish': AKANAAAKACAF/yAJ/+/zAF/3/q/x/3AAAKAK//AB/7/+/0/9/9AK/4//AJ///+AC
  'seat +1''s board: stingray': /+AMAF/y/1AI/s/2AJ/uAB/5AFAOAQAC/0AFAMAJAAAB/8/y/1AJ///3/3AH//AI
  'seat +1''s board: swimmer >= 1': ///2AHABAE/0AF/4AMAHAI/2AR/q/vAH/9ARAAAMAIAH/z/4AA//AE//AK/yAQAE
  'seat +1''s board: swimmer >= 2': /s/3AH/3/0AGAMAGABAX/1AFAp/9/y/8/zAIAEAIAOAF/0/9AN/2ACAfAK/yAV/2
  'seat +1''s board: tag claws': AQABAEACAB/mAW//AFABAC/3/l/t/z/5/8/4/9AEAB/8AA/6/2/7AFAD/8AEAa/4
  'seat +1''s board: tag creature': AEAE/7AG/8AFAB//ABAL/+/2AG/m/8AFADAL/9/5AR/5AA/8/6AB/8AfADAGAV/8
  'seat +1''s board: tag flock': ANAO/5/8AG/2/+/4/3AeAG/vAlAJ//AF/+AN/0AIAf/5/zAH/3/0ABA1AZAA/4AF
  'seat +1''s board: tag gear': //AU///6/8AG/3AM/9/yAI/6/z/rAE/1/x/lAE/6//AM/5AE/0/1AI/tAJ/9AI/6
  'seat +1''s board: tag legend': AMAG/6/0/4ACAF/+/5AVAN/yA7AI/x/y/7BK/1ANAn/5AI/2/0/6/8AVBIAC/zAL
  'seat +1''s board: tag shoal': /1AO/6AK/6ACAH/5ACAX/0/+AR/qALADAM/6AEAF/+/3/6AD//AIADAg/wANAXAF
  'seat +1''s board: tag wreck': AAADAAAKABAVAc/+ACAK/4/+/1ALAE///7AE/+AK/1//AC///8/8ABAVAM/9AQAG
  'seat +1''s board: tern': AAAAAAAAAAAB/3AAAA/6AAAAAKABAAAAAA/rAAAA/uAAAAAAAAAAAA/r/nAA/+AA
  'seat +1''s board: thimble': AEAKAH/8/1/4AU/zAA/w/xADAL/9AD/z/3AB/2AFAV/7ABAIAA/4AO/rAU/3AHAL
  'seat +1''s board: turtle': AAAAAAAAAAAAAJAAAAACAAAAAI/8/+AAAAAIAAAAAHAAAAAAAAAAAAAMAJAA//AA
  'seat +1''s board: urchin': AG///5/7ACAHAJ/2AK/3AM/z/x/xAB/2/3/n/9AIAF/7AG/5AL/+AJ///1/2/+/6
  'seat +1''s board: venom >= 1': ABAG/+AEAB/9/8AA/9/0/3/y/kAJAD/9AD/oABAM/j/2AL/3/+/9AF///pAOAXAK
  'seat +1''s board: venom >= 2': /7/6/+AH/4AA/9AGAK/m/8/0/mACASAE/z/u/6AM/i/0ANANAK/4AL///pAJAYAA
  'seat +1''s board: wader >= 1': AUAK/3ADAA/7AgAJADAVAG/7/3//AL/4AGAEAKAAAPAC/9///0AIADAo/8AG/+/9
  'seat +1''s board: wader >= 2': AQAP/yALAA/9AJ/+AFAc/7/xAG/8ASABAAAh/6AMAA/3AEAH/0/3/8AhAGAH/3AO
  'seat +1''s board: winged >= 1': AAAT/7AM/yAMAD/7AFATAL/9A5ALAO/8ALAj/9ADAb/yAI/+ACAL/zA1AjAT/5AK
  'seat +1''s cards: angler': AI/zAI/3/3AT/0/8AIACAGAHAPACAIAAAHAC/7AE//AF/1AAAH/3/7/0/8AIAA/+
  'seat +1''s cards: attack >= 1': /6/7/9/9/+/9/5/9/+AA/9/8/9/9///8/9/7/9/9/7/9/9/9/9/+/9AC///8At/6
  'seat +1''s cards: attack >= 2': /7/7/+/8/9AD/8/9/+/6/7/8/4AAAB/9/9/9/8/9/+/8/9/8/+/9/9AA///7Am/7
  'seat +1''s cards: attack >= 3': /6/7/9/9/+/6/6/+/+AA/9/+/8/8/+/8/6AB/7/8///+/+/9/9/9/+/+AD/9Ag/6
  'seat +1''s cards: attack >= 4': /9/+/7/8/+AJAI/7/7AD/6AAAF/x/7/8AB/5/9AA/3AA/7/7AC/6AB/jAA/+Ai/6
  'seat +1''s cards: attack >= 5': /9/yAF/7AEAB/z/4/+///8AD/6/uAB/1/2AE/7/6AJ/4AG/2/6/9/+AKAMADAFAG
  'seat +1''s cards: attack >= 6': AG/9AG/9/9/+ACAPAFAR/8/2/1AD/9ALAO/9/6/6/z/9AB/5/0AA///xAIAHATAE
  'seat +1''s cards: bell': AB/+AFAI//AR/+/1/5ABAAAGAL/0/5AA/1///0/9/9ACACACAF/3/9/////6AAAB
  'seat +1''s cards: bilge': /+AG/5/8/1AH/xAAAC///7/0/z/0/2AFAG/tAJ/+/vAF/z/+AHAIAJ/u/uAE/3AD
  'seat +1''s cards: bottle': /1/5AA/8/3AJAQAC/7AU/2AC/5AB/6ADAOAJ/0ADAHAD/7/5AEAG/3//ADAMAPAE
  'seat +1''s cards: breaker': /6AD//AJ/z/6AQAG/5ALACAHAHAKAP/9AM/9/+/3AAAFAB/3/0//AHACALAMAFAI
  'seat +1''s cards: captain': /4/x/8AI/5AD/4/3/4/v/4AA/qAI/2AL/+/3/3AD/x/2AH/2/5/5/8/7/xAB/1/2
  'seat +1''s cards: carried >= 1': /8///+ACAC/vAdAAABAJ/9ACAN/v/5AB/5AD/9ADAP/4/5AA/8/+///6/wAEAWAF
  'seat +1''s cards: castle': /6/6//AJAGAO/x/0/z/8/z/z/t/2/9/0/6/n/3AH/0/9/5/1AG/0/+/l/oALAD/8
  'seat +1''s cards: clam': AGAHAE/8AI/pAa/6/4AA/9AJAG/x/6/8AA//AHABAS/3/4AAABABAG/w/v/5AS/3
  'seat +1''s cards: cost >= 1': /8/5/+/8/9AC/4/9/+/+/8/9/uAHAH/9/8/7/8/9AA/9/9/9/9/+/9/5///8Ar/7
  'seat +1''s cards: cost >= 2': /+/8/+/9/8AF/+/9/+AH/8/9ABAAAE/9/9AA/8/9///9/8/9/+/9/8/6/+/7At/5
  'seat +1''s cards: cost >= 3': /3/5///9/8AB///+//AJ/9/+/8AFAC/+/7///9/9/0/9/+/9/9/9/+ABAE/9Ak/8
  'seat +1''s cards: cost >= 4': /6/6/+AA/+ACAG/+/+AO/+/8AAAGAB/9/9/4/+/8/3/9/9/9/8///+/zAC/8Ac/8
  'seat +1''s cards: cost >= 5': //ADAA/+/9/qAD/9/8AD/+/7AFAA/1/7AC/4/+///+AB/+///6/+/9/9/v/8Ap/8
  'seat +1''s cards: cost >= 6': /y/5/7AI/6/0//AEADAY/8/8AHAbAC/7/+ADAF/8/+AD/5ABAB/6/5AHAEADAVAC
  'seat +1''s cards: creel': ///x//AG/4AA//AF/4AC/9AAAH/qAH/9ACAG/4/4AE/3/6/5/+//AG/+/2ABAL/y
  'seat +1''s cards: darting >= 1': ///7/4AG/4/t/5AH/9AH/4/4/1/5AA/9AA/0/6/8AAAAAC/9ACAA/+AT/8AAAcAC
  'seat +1''s cards: diver': AI/yAD//AH/6/q/+/9/9/8AE/u/4AL/6/8/n/4AB/r/8/6AK/3AHAA/x/qAG/3/y
  'seat +1''s cards: eddy': AIAIAFAE/4AJAAAI/3AJAKACAJABAK/+/4AF/1AK/8/9AGAL/+/+AB/+/+ADAOAE
  'seat +1''s cards: eel': /9/3AJAC/5/3AEAD//AF/7AA//AN/5ABAGAFABAA/4//AE/5AH/8/6/3/x//AIAG
  'seat +1''s cards: egg': AKAC/7/8AG/+AMADAA/4/0/3/O/+///1/+/hAJAF/1AA/+AKAI/6/2/2/TAFAW/9
  'seat +1''s cards: fiddler': /6AB/0/8AG/nAJ/1/9/8ADAI/t/0/0AAAC/u///6/6ACAD/2AG/4/6/2/i/8AQAG
  'seat +1''s cards: fishbones': /6AD/6/2ACAN/0/7/3/y/9ADAA/3AE/6AI/9AEAI/1AI/3/5AH/+/4/x/n/1AK//
  'seat +1''s cards: gull': AE/6/9/4AG/y////ADAD/6/2AD/vACABABAG/7AAAU/+/7AD/4AF/5AkAE/2AH/+
  'seat +1''s cards: health >= 1': /4/6/9/8/8/9/2/+/9/+/9/8/5/8AA/9/7/7/9/8/3/9/9/+/8/+/8AC/8/7Av/6
  'seat +1''s cards: health >= 2': /5/8/9/9/9/8/5/9/+AE/8/+/+/8AA/8/+/1/8/9/2/9/9/9/9/+/9/9/8/7Ay/6
  'seat +1''s cards: health >= 3': /8/+/+/+/9AAAC/9/9AJ/9/+AEACAD/+/9/3/8/8/7/+/9/9/8/+/8/5/1/8Au/6
  'seat +1''s cards: health >= 4': /7AA/+///+AAAD///9/9/7/+AHACAG/9/+/2/8/+/1/+/8/8/9/8/+/n/4/7Au/6
  'seat +1''s cards: health >= 5': ///+/8/+/9//AD/7AA/+/9/9ACAG/6//AA/3/9/+/8AA/7/9AA/8/8/m/6/7AlAA
  'seat +1''s cards: health >= 6': AA/3/8AFAGAE/+/+/5AA/3/4AJ///8/3/6AAAE/9/tAF/5AEAA/+/4/d/5AGAN/+
  'seat +1''s cards: health >= 7': /8AGAN//AJ/4AMAM/+ATAGAJADAD/5/6AHAJAK/////9AG/2AF/5AL/1AG/5AI/8
  'seat +1''s cards: hermit': /9/8/3/8AC/oAUACAAAA/5AE/+/2/yADAA/9AD/6AQ/4///6AD/5AF/v/s/1ASAC
  'seat +1''s cards: heron': AK/1/9/5/0/x/9/5/+/4/5AG/6AF/0/4AB//AJACAZ/9/+/6AF/5AJAW/5AAAH/4
  'seat +1''s cards: ink': AAAD/6/8AI/3ACADAKARACABAGAFAEAG/9AIAGAGAG/3/9AC/3AA//ABAGAEADAB
  'seat +1''s cards: jelly': /7AA/9/6AFAA/4ABAD//AFAHAC/qACADADAHAFAEAJADAC/4ADAH/9AKAFAGAA/z
  'seat +1''s cards: king-crab': ACAD/6AKAL/xAL/4/9/1/8ALAAADADAE/5AC/8/2AFAG/7AL/3/1/5/5ACACAE/4
  'seat +1''s cards: limpet': AFAJAJ/0AJ/vAZ/5AI/8AF/7ADAD/5/zAEAG/6AEAG/8/4/8ABAB/+/+/1AB///y
  'seat +1''s cards: lobster': AKAB/7ABAB/pAT/7AAAAAHAJAI/w/4AD/6/+/7ABARAHAA/2/4/9AA/w/3AEAL/+
  'seat +1''s cards: mine': AD//AHAAADAEAA/1/4/9AB/4/+/6AEACAA/7AF/4/2/zAG/5AI/6AIAK///8/6AD
  'seat +1''s cards: moon': //AHAD/4AEADAB//AKAL/+/6AJAIAOAFAJAa/5/8/9/5/4/2AE/9/+ABAGAEAN/8
  'seat +1''s cards: moult': AN/6/7AH/6/1AQ/2AJAE/3AC/9/9AE/1/zACAC/2AZ/9/8/3/4AJ/+///2/8AR/5
  'seat +1''s cards: net': AKAD/0/9/9AP/x/9/4/5AK/4///8AK/3///yAJ/6/x/4AE/0AKAL/1/z/s///3AC
  'seat +1''s cards: octopus': /2/8AGAK/+/y//AJ/6AN/8/7AUARAFAAACAa/4/7AB/5AAAJAJ/2/1AEAJACAFAN
  'seat +1''s cards: opener': AK/+/8AD///vAT/+/3AIAJAF///////7//ACABABAO/3AD/8AD///2/8/z/9APAB
  'seat +1''s cards: osprey': /6/4/y/5//AI/3///7ANADABAL/5AE/z/y/+AA/0/8AEAE/8///0AJAb/8AKADAA
  'seat +1''s cards: otter': AK/9AA/3AHAF///x/6AE/5AJ/8/5/4AJ/7AF/9AJ/0/0/4/5AKAC/+AN/+AJ/7AG
  'seat +1''s cards: oyster': ACAK/8/4AC/mAT/3ABAH/9/6AC/z/8/0AG/+ACAHAMACAF/6/+AFAD/y/v/7AT/7
  'seat +1''s cards: pebble': /+/3AAAC/1/8AP/0ACAX/4/0AJ/+/0/1/2AW/+/2ASAJAJ/5/8/3/5AhAdAC/p/+
  'seat +1''s cards: pelican': /6AD/4/8AG/w///0//AA/1///4/z/6/0AD/4/6/1ACAAAGAF/6AJACAS/z/4AHAC
  'seat +1''s cards: pinch': AG/+/+/8AC/tAU/8/1AEAHAFAH/9AA/4AA/2AH/7AOAG/5/8/1AEAI/z/7/zAIAA
  'seat +1''s cards: plunge': /7/1//AF/3/4AA/1AA/2AD/y/yAF/8AFAC/z/6AGAM/8AI/+AC/3ACAM/6/6AUAA
  'seat +1''s cards: puffin': /9AEADAE/+/+ABAA/4/0///3/3/0/1/1/1/2ABAFAC//AIAI/9///9AS/p/9AWAF
  'seat +1''s cards: sandpiper': /8///z///6/9AE/0/8/8AB/6/w/x/6/+/+/9/9AGAH/3AH/2AAABAAAW/qACAIAB
  'seat +1''s cards: scatter': /0/2/z/1/1/8AN//AKAJAG/4AH/+/5/+AJAOAGAA/3/+/7/zABAE/zAe/0/6/4/0
  'seat +1''s cards: seahorse': ADABAJ/////8ABALAE/9/6/5/+/+AKADAL//AM/+/1/8AC/9ABAI/0/rAFADAaAR
  'seat +1''s cards: seal': /4/7//AJ/4AEAJADAAAV/9AAAOANAH/+/8AL/3/7AF/4/5/9ACAC/5ADAOAE/5AN
  'seat +1''s cards: sentry >= 1': /3///8/+/5AN/5AD/7AF/7/5AGAFAJ/6/+AC/4AE/2///9ADAD/8AE/YAFACAUAF
  'seat +1''s cards: shark': ADAEAIAHAC/+AAAHAHAJAF/0AGADAF/5AGAQAD/2/+AB/6AH/9/4AIAMAK/+AAAC
  'seat +1''s cards: shell >= 1': /6AD///////pAQ/7AEAH//AE/5/z/4/9AE/0AH/8AOAFACAAAA/7AB/m/x//AiAD
  'seat +1''s cards: shrimp': /2/4ACAEAF/3AG/7AD/3ALAA/9ABAE/6/6AD/8/5AM/5/3AI/8/4AA/0///8AN/4
  'seat +1''s cards: slippery >= 1': /5//AEAI/7/uAHABAHAK///5AJAS/2/5/9AJ///6/uAD/4/2AB/3/6/2/9AOAQAL
  'seat +1''s cards: spines >= 1': /8/0AE/2AAAO///z/2AEAG/3AU/7/7AA/2AEAE/+ARAAADAA/9/9/3ADAA/+AG/5
  'seat +1''s cards: sprat': /3AEAL/7/5/4AEAM//AS/4/4AFAWAE/7ABAMAFAE/9AAAF/3AA/6AF//AGAKASAF
  'seat +1''s cards: squall': AIAEADAC/9/4AK///2AJ/4/+ADAD/3/z/+/9ACACAEAF/0AD/5AIAJAKAF/4/u/2
  'seat +1''s cards: starfish': AD/6/1AMAKABASANALAN/6/9ABAH/+/3AGABAE/3/sAG//ACAJ/2AE/8/7AGANAI
  'seat +1''s cards: stingray': AJ/9/4AHAHAE/7///4AC/2/2AC/t/8AAACAD/0/3/+AEAF/////5AGAE/3ACAL/0
  'seat +1''s cards: swimmer >= 1': /y/+/9AD/7/+APAGAAAY/8ABAGAgAA/+ACAGAD/6/6AC/9/9AAAA/6AgAR/+AMAH
  'seat +1''s cards: swimmer >= 2': /7AAAAAI/+AHAOAF/+AXAB/9AQAoAE/7/7AL//AA/4///8///7/8/9AOANABAKAL
  'seat +1''s cards: tag claws': AKAF/+/6///mAh/6/8Ac/+ABAE/e/0/8AFAAAC/8AN/+///+/8/8/+Ao/r/6Ap/9
  'seat +1''s cards: tag creature': /5/7/+/9/8/8/2/+/9/+/9/8/5/7AA/8/9/8/8/9/2/+/9/+/8/9/8AB/7/7Av/6
  'seat +1''s cards: tag flock': AEAB/9/7/9/j/5/6/8/8/8/9/t/l/6/9/2/wAA/+/1/8/9/9AA////AT/o/+A0/+
  'seat +1''s cards: tag gear': AJAIAC/7/7/yAd/8/9AP/+AJAK/r/1/4/4/9AF/2AOAGAG/3ADABAH/z/mAAAIAA
  'seat +1''s cards: tag legend': /6/8AD/8/7/6/4/3AF/u/1AE/8/1/6AD/5AFAFAFAHAB/5AA/+AE/9AA/6ACAEAA
  'seat +1''s cards: tag shoal': /z/+AFAF/9AZAKAGABAg/9/8AWAtAK/+/8AC/+///3AB/9AA/+/9/+AXAJAGABAF
  'seat +1''s cards: tag trap': ///3/6/4/5AYAH/9/8ADABAAAF/rAG/7/8AA/+AFAC/+/7/6/9AF/6ANAE/+AE/3
  'seat +1''s cards: tag trick': /7/8/9/////3AAAC//AP/+//AFAI/+/8//AF/+/8/6/8/7/8AA/9/8AUAC/9Ah/7
  'seat +1''s cards: tag wreck': AA/0/9/5ABArAX/+/6AY/8/9AO/nAJAAAAAF/7//AG/9////AE///8AXAH/9///2
  'seat +1''s cards: tern': AE//ABAA/8/s/9/6/+/1AB///u/5AG///5/2/8AHAC/4/8AF/5AGACAZ/p/5AR/9
  'seat +1''s cards: thimble': AEAK/+/1AM/6AL/3/5/8AA/6/8AAAEAH/4/7AE/5AQ/4///1AKABAA///8/9AL/z
  'seat +1''s cards: turtle': /1AI///7/2/7AOAN//AXAG/8AEAS/9/3/9AX/5/7AM/3AC/////3ABANARAKAHAE
  'seat +1''s cards: urchin': AG/yAG/4/3ALACACAAAN/7/7AIAAAG/8/7/+AD/5AIABAC/3AK/7/+AAAC/3AC/y
  'seat +1''s cards: venom >= 1': /5/wADABABAU///6ABAFAB/+AN/s/9ADAFAB/+AC/+/6/5AAAEAGAAANACACAF//
  'seat +1''s cards: venom >= 2': /+/w/+ABABAb/8AC/8AF/9ADAJ/yABADAFAA/3/7/+/8/+ACAB//ADAMAEAFAP/0
  'seat +1''s cards: wader >= 1': /+/8/7/+/7/lAT/3/9/5/6///s/j/4/8/6/5AEACAD/6///9///6/6AQ/0//Ac/7
  'seat +1''s cards: wader >= 2': ///5AB///+/w/7AC/8/z/4AA/w/t/6/8/+/+AE/7ACAE/+/7/+AGADAT/qADAQ/3
  'seat +1''s cards: whale': /0///+ADABAG/+APAEAG/1AI/yAAALAKADAF/7ACAJ/5/4AL/4///7/1AMAMADAJ
  'seat +1''s cards: winged >= 1': /8AC/7/+AD/kAF/4/+AD///2/2/j/3AC/4/1AD/+AB/7AE/9/7AB/9Ad/1/7Ag/8
  'seat +1''s discard: angler': /4/5/9/4AA/5Ah/5/4AcAIAKAgAGAX/0AKA1AF/1AxAIAO/7AB/3/1AKBEAU/vAO
  'seat +1''s discard: attack >= 1': AB//AA/9/9AB/3/7/8AW/8AHAX/z/6/7/6AQAAAAAJ//AA///+/6/7AWAJ/9AL/7
  'seat +1''s discard: attack >= 2': /8AF//AD/8AHAM/4//AU/4AEAQ/z/0AE/5AU/7/7AHAC/7/6AC/9/7AXAGAAAJ/5
  'seat +1''s discard: attack >= 3': /4ABAA/5AB/+/u/z/8/+AE/8/7/cAA/6/7/u/4///1ADAC///9/6/6AC/k/4AiAF
  'seat +1''s discard: attack >= 4': /+ACAE/3/z//AMABAMAGACALALAC/y/8/yAFAAABAa/8/9AC/1AG/6AXAZACABAC
  'seat +1''s discard: attack >= 5': AEACAAAAAA/6/5AAAAAEAAAA/z/8/6AAAB/6AAAAAHAAAAAAAAAAAA/1AGABAIAA
  'seat +1''s discard: attack >= 6': AAAAAAAAAA/6/4AAAAAAAAAA/v/z/8AAAA/tAAAA/uAAAAAAAAAAAA/j/wAAAHAA
  'seat +1''s discard: bell': AGAH/zAAAHAA/+AI/yAQAGAK/vACADAIAL/qAG/2/x/8/2ABAE/3AO/y/0/xAOAB
  'seat +1''s discard: bilge': AGAAAL/2AD/3/T/1AL/b/+AG/N/4AO/+/5/BALAL/c/+/+ADAOAAAK/E/OAJAR/5
  'seat +1''s discard: bottle': /y/2AHALABACAH/0/7/3/2/8AMAQAO/6ABAVAJ///0AN/+/0/4///7/tAL/9AH/6
  'seat +1''s discard: breaker': ANAH/9AAAIAA/fAE/5/fABAH/I/pABAB/7/NANAD/L/3AJAE//AG/5/V/GAMAH//
  'seat +1''s discard: captain': //AAAAAAAA///yAAAA/7AAAA/0AC/8AAAA/2AAAA/3AAAAAAAAAAAA/2/4AAABAA
  'seat +1''s discard: castle': AL/2AP/6AJATAk/8/zAHAMAFAGARAH/1/4AC/9/6/8/7/6/7AJ/z/8/1AG/+AGAE
  'seat +1''s discard: clam': AB/4/zADAM/5/nALAO/r/8AM/n/w/6AFAD/jAMAG/QAMABAMAC/9/+/l/W/1AL/z
  'seat +1''s discard: cost >= 1': /5/4/9AB/7/1/+/6/8AM/7AF/9/n/6///0/4///8/wAA///+///+/9AI/y/9Af/9
  'seat +1''s discard: cost >= 2': ///+/9/8///6AK/+/+AJ/9ABAG/t/3AB/4AO/5/+/6/8AA///7/8/+AT/9/9AX/+
  'seat +1''s discard: cost >= 3': ///4/7/7ACAB/7/7ABAZ/6AEAC/3/5AA/////+AC/y/+AA///9/4/9AB/7ADAcAD
  'seat +1''s discard: cost >= 4': /x/8//AA/8/2/i/yAB/8/4///l/y/6/+/6/m//AH/3AD/+AG/9/5/9AC/fACAe//
  'seat +1''s discard: cost >= 5': ACAHAG/9AA/v/g/7///sAI/8/v/T/5AKAF/F/3/8/iAG/4AAAC/9/+/y+7/yAd/8
  'seat +1''s discard: cost >= 6': AB/rAA/4AL/u/6/3AI/q/7/2/p/3/w/6AK/OAD/6/i/+AJAE/2AH/y/1/eADAX/5
  'seat +1''s discard: creel': /9/3/4AK/8AdAXAIAMAZAJ/1AsALAD/z/0Ay/0/4Ae/9//ALAP/8ANAyA2/3/mAE
  'seat +1''s discard: darting >= 1': AF/9/1/5/2AEAX/0AD/2AJ/9/y/6AKAA/z/hAM/6/9/2///5AJAAAH/2/bAJACAK
  'seat +1''s discard: diver': //AAAAAAAA/7/1AAAA//AAAA/3AD//AAAA/sAAAA/wAAAAAAAAAAAA/q/rAAAGAA
  'seat +1''s discard: eddy': /2/sAD/+/8/wAW/y/9AEAFAMAc/1/wAF/9AMAKAF/8AK/yAJAC/z/1AMAg/2/vAF
  'seat +1''s discard: eel': /5ALAMAOAH/6AO/3/3AD/xAA/2AH/4AD/6/yAH/z/9ABAFAE/y/8AGAOAG/9AZ/6
  'seat +1''s discard: egg': /+AAAAAAAAAA/1AAAA/qAAAA/uABAGAA/+/SAAAA/pAAAAAAAAAAAA/b/VAA/7AA
  'seat +1''s discard: fiddler': AD/wAGAA/zAHAA/7AI/0ACAS/2/wAE/2AJ/m/3/+/9ALABAAAK/5/0AA/b/9AD/4
  'seat +1''s discard: fishbones': APAMAPAG/3ADABAAAFAAAG/9AjAGAJAAAAAfAHAAAT/1ADAKAEAC/3AJAsAIAIAD
  'seat +1''s discard: gull': AXAF/8/5AGACAHAE/2AR/3/vAa/4ALAC/9/6AE/5AS/zAA//AK/9ABANAUAFAI/4
  'seat +1''s discard: health >= 1': /4AA///8/8ACAD/8/9AP//AAAV/t/+/7/2ALAA//AD///6AB/6/9//ALAF/6AV/9
  'seat +1''s discard: health >= 2': /6/6//AC/+AF/+/5/6AS/9AFAI/0AD/8/4AG///8AD/9AB///5ABACAVAG/6AT/9
  'seat +1''s discard: health >= 3': /3AA/4/+//AB/6/4ABAR/9AAAU/0/z/9/4AO/6/+///+/9/+/+/6//ALAN/6AF/5
  'seat +1''s discard: health >= 4': /8AA/+AD/5AH/v/9/7AH/3AJ/8/s///5/+/sADAD/kAE///6ACAD/6/7/u/3AcAB
  'seat +1''s discard: health >= 5': /8/1/7AG/8AWAU/8ACAJADABAgANAF/+AIAP/8AGADAG/6/8/+AG/+AWAaAB/5AI
  'seat +1''s discard: health >= 6': AAAGAAAKAMAHAE/9AG/xAB/+/jAD/1/4/8/t/9AF/r/3/6/8AO/2AI/5/rAOAHAI
  'seat +1''s discard: health >= 7': AAAAAAAAAA/6/4AAAAAAAAAA/v/z/8AAAA/tAAAA/uAAAAAAAAAAAA/j/wAAAHAA
  'seat +1''s discard: hermit': /6AE/+AD/+/0AXAJ/7/5AHAIAIAO/4/5/5AKAO/2AUAIALAH/1AK/6AXAMAG/zAB
  'seat +1''s discard: heron': /+ANABAFAL/+ALAEAJAO/4AJACAGAG/5/+/6/zAA//AEAJ/4/8/5/9Ab/yACAD/7
  'seat +1''s discard: ink': AC/8/4AL/6AOA1AEAIAR/+/0AWAFAUAO/8AsAGAEAo/4/+/+/5ABAMAqAo///3AO
  'seat +1''s discard: jelly': /k/6AI/+AF/6/tAE/1/+AGAAAO/4AA/1/0AJAJ/2AK/6/0/+AKAIADAIACAL/+AB
  'seat +1''s discard: limpet': /3AKAF/3ALALAU/2ABAMAE/3AAAB/y/5AD/y/5AN//AO/2AA/3/4/7AE/7/xAEAG
  'seat +1''s discard: lobster': AAAAAAAAAA//AgAAAAAJAAAAAUAAACAAAAASAAAAAcAAAAAAAAAAAAASANAA/vAA
  'seat +1''s discard: mine': AG/0AAADAG/p/d/2AD/y/2AK/U/8/8AG/y/FAF//+7AJ/8///5/1/9/k++//Ak/z
  'seat +1''s discard: moon': ABAAAAAAAA/+AGAAAA/8AAAAAFAB//AAAAADAAAAAMAAAAAAAAAAAA/1AFAAABAA
  'seat +1''s discard: moult': AAAAAAAAAA//ATAAAAAEAAAAAFAA//AAAAARAAAAAXAAAAAAAAAAAA/zAYAA/8AA
  'seat +1''s discard: net': ABAAAAAAAA/7/gAAAA/cAAAA/eAA/7AAAA/UAAAA/UAAAAAAAAAAAA/R/IAAAPAA
  'seat +1''s discard: octopus': /+/1ACAC/5///xACAJ/g/7/9/o/n/pAH/w/Y/4AF/kAF/+AGAK/8/4/+/Z/wAZAE
  'seat +1''s discard: otter': /9AK/+AM/8AFAPAIAFAVAN/6AWADAJ/7AFAP/7AEASAEAFAEACADAMAWAGAE/4AK
  'seat +1''s discard: oyster': /8/6/+/9/5AF/9//AE/tAD/9/z/p/1AI///mAA/3/zAFAGADAH/+AJ/q/zAAAD/8
  'seat +1''s discard: pebble': /+AA/9/9AD/6/wAA//AKAE/2/9AJANAI/9/qAD//AG/2/2AB/2/0/4/1/+AL/x/5
  'seat +1''s discard: pelican': /6/+/3/3/y/3/0/2/2AL/5/0/1/1AO/7AG/hAJAEAQAA/+/+AH/7AI/l/j/////5
  'seat +1''s discard: pinch': /9ACAH/1AEAGAIAIAJ/v/2AM/e/y/4/8AF/sAFAB/v/+AKACAM/3/6/x/r/6AO/8
  'seat +1''s discard: plunge': /2/7AL/y/8/8/sAJ/8AGAM/6AU/0/6AD/4/rAAACACAM/y/0/6AL/9/5/5/w/yAA
  'seat +1''s discard: puffin': AEAD/7/4/8AGACAEADAHAD/6AKARAA/wAA/0AOAFAW/2/4AE/3/+AAAPAB/8/8/7
  'seat +1''s discard: sandpiper': AQ/+AJAEAB///7/7/1/u/7/3/qAK/7/+///9/3/3/pAA/+/9AFAG/8AK/3ACAJ/0
  'seat +1''s discard: scatter': AJAKANACAC/2/p/1/5/8AC/+AK/yAF/+AH/x/7AL/oAGALAFADAE/x///sAAALAL
  'seat +1''s discard: seahorse': /+AE/6AIAG/1/nABAKAE/yACARADAFALACAV/z/8/0/7AI/z/y/zABARAHAD///5
  'seat +1''s discard: seal': /u/0/5/0AK/y/qAG/8AB/3/+/4/9/5/7AIAGAFAE/e/2AH/+/0AE/2AS/z/2AC/u
  'seat +1''s discard: sentry >= 1': /6/8/+AAAEAf/9/8/+/7/zAKAKATAQAEAJAb/6AF/uAEAJ/3AIAB/6/4AI/+AN/1
  'seat +1''s discard: shark': AAAAAAAAAAAB/7AAAA/7AAAA/6ACABAAAA/2AAAA/8AAAAAAAAAAAA/x/0AAABAA
  'seat +1''s discard: shell >= 1': /u/t/2AIAK/+AMAL/6ABAAADAMABAF/0/1AB/6/5/4AG/9/////z/9/5/5/yACAK
  'seat +1''s discard: shrimp': /4/u/6AEAKAE/+AE/5AHAQAFAJAF/5AKAC/+/+ADAF/+///0/5/6AC/3/iAB/t/w
  'seat +1''s discard: slippery >= 1': /2AT/+AO/1ADAIAR/5AN/x///4/zANAG/+/7AAAC/zAFAF/y/7/4AD/z//AGAT/6
  'seat +1''s discard: spines >= 1': ALAEAC/6ADAN/////6/aAD/y/3AC/4/2AN/0/7AI/nAM/yAK/8//AJ/2AF/5ADAH
  'seat +1''s discard: sprat': /8AEAOAFAC/+AaAMACAN/8/0ACABAH/7AJAH/0AHAbADAE/0/1AJ/7AKAQAO/9//
  'seat +1''s discard: squall': AAAAAAAAAAAAABAAAAACAAAAABAAAAAAAAAJAAAAAKAAAAAAAAAAAAAFAEAAAAAA
  'seat +1''s discard: starfish': ASAE/3AMALABALAD/2AYAG/5AhAOAPAC/8Az//ABAJAGAMAB/z/y/1ANAZAZ/4AT
  'seat +1''s discard: stingray': /6/8AAAAAA/6/kAAAA/4AAAA/0/9/+AAAAAAAAAAAJAAAAAAAAAAAA/1///+AKAA
  'seat +1''s discard: swimmer >= 1': AB/yAC//AHAFAN/7AKAO/7AMANAF/2/+ADAG/8/3AV/3AC/4AG/9AIAAAT/2/y/6
  'seat +1''s discard: swimmer >= 2': AA/5AN/+/3/1AHAA//AHAC/8ACAX/9/4AEAE/5AAAHAG/+/8/2AA/2ACAC/2ALAH
  'seat +1''s discard: tag claws': ///5/1/3AF/nAA/8/3/2/8AO/9/X/t/1/2/3ADAF/9ADAG/4//ACAEAM/qADAWAA
  'seat +1''s discard: tag creature': /9AA/8AB//AG/9/8AAAU/7ACAR/p/9/9/4AE/7/7AC/8/6/9/7AA/7AMAK/+Aa/9
  'seat +1''s discard: tag flock': AO/5/7/5/3/1/q/7AB/6/3AC/f/p/8///3/TAEAD/z/9ABAC/5ADAA/v/n//Aq/+
  'seat +1''s discard: tag legend': ///8AAAAAA/6/y//AA/8AAAA/j/5/5AAAB/qAAAA/1AAAAAAAAAAAA/v/1//AG//
  'seat +1''s discard: tag shoal': /4ACAJAI/8ADAeAIADAe/9ADAQAjAEAB/9/9/6/6AU/6/2AE/8/8/7AeAT//AL/8
  'seat +1''s discard: tag trap': AC/4/6AL/9/+AD/6AE/s/5/+///7AKAC/3/3/yAIAAAKAIACAHAMAFARASAAAJ/2
  'seat +1''s discard: tag trick': /8/s/7AA/+/sAC//AHAG/1/6/u/2AM/3/y/VAF/7/4/8/+/5ABACAF/a/n/+AZ/+
  'seat +1''s discard: tag wreck': /1AAAEADAGAJAS/8/6AA/8AB/q/y/+AI/+/7AE/9AN///6/8AFAF/8AdABANAEAE
  'seat +1''s discard: tern': AP/8AEAK/2/4AfAA/1ANAD/+/sAJAFAQ/6/sAHAF/4/+AJ//AL/8/6/1/2AR/6/6
  'seat +1''s discard: turtle': AAAAAAAAAAAI/2AAAA//AAAAAfAP//AAABAiAAAA/tAAAAAAAAAAAAARAbAAABAA
  'seat +1''s discard: urchin': /9AE///2/7AU/4/1AH/iAF/9/uABAIAL/8/0///+/2/y/1/9AEAHAC/t/9AR/2AM
  'seat +1''s discard: venom >= 1': /2/wAK/2AF/8///+/5AC/2AP/4/4/yAI/uAIAJABAAAB/z/2/7/3AAAH/1/2AIAC
  'seat +1''s discard: venom >= 2': /k/wADALAC/1/5/y/z/7/8AO/3/w/vAC/u/3AJ/4ANAB/4/3/9/5/0/9/8AI/x/x
  'seat +1''s discard: wader >= 1': AB/9AC///8/+AD/+/8/tADAA/+/6ADAC/9/sAI/+/3/2/6///6ACAEAH/qACAJ/2
  'seat +1''s discard: wader >= 2': ANAGAG/+AF/4/y/4AI/7AAAE/3ADAD///3/rAG/0/tAAAAACAMAHAC/6/yAF/+AE
  'seat +1''s discard: whale': AAAAAAAAAA/6/4AAAAAAAAAA/v/z/8AAAA/tAAAA/uAAAAAAAAAAAA/j/wAAAHAA
  'seat +1''s discard: winged >= 1': ANAQ/+AD/6ADAI/3ABAQAE/9///5AC/8AF/5AIAEAWADAKAAAD/1AGAUAI/9AFAJ
  'seat +1''s exile: angler': AAAAAAAAAAAA/7AAAA/9AAAA/2AAAAAAAA/4AAAAABAAAAAAAAAAAA/2/4AAACAA
  'seat +1''s exile: attack >= 1': ANAJAH//AA/1BB/9AIAo/6//AXATALABAFAU/5AAARAJAI/9/2/0AMAOAaAQAMAH
  'seat +1''s exile: attack >= 2': AFAK/7AN/3AHA9AA/7Ad/zABAFARAN/1/+AK/9/9AT/6AJ/8ABAC/2AQAfAJAE/5
  'seat +1''s exile: attack >= 3': AC/+/3/7AB/9A//6AGAV/7/3/9ASAC/9/4/6/2/6AL/yAG/zALAC/6AC/9/4AZ/5
  'seat +1''s exile: attack >= 4': ACARAQAC/0/xBF/+/6AXAJAKATAVAB///4AWAGAIAe/2AEAG/+/4AGABATAPAH/7
  'seat +1''s exile: attack >= 5': AAAAAAAAAAAAAWAAAAAHAAAAAC/+/8AAAAANAAAAAPAAAAAAAAAAAA/6ALAAACAA
  'seat +1''s exile: clam': AAAAAAAAAA/+/OAAAA/jAAAA/U/2/9AAAA/IAAAA/IAAAAAAAAAAAA/m/CAAAGAA
  'seat +1''s exile: cost >= 1': AJAGAC/1/5/xBGANAHAiAHAJAaAXAJACAOAc/6AFAgAE/5AG/+AL/+AWAUAE/9AH
  'seat +1''s exile: cost >= 2': AEALAK/4/8/1BBAA/3Al/3/+ALAVAS//AMAD/4/2Af/4AGABAF/0/9AIAVAB/6AD
  'seat +1''s exile: cost >= 3': /5AIALAGAF/6AxAC/2AYADAAAFAJABAA/4APAHAAAZ/1AL/+ACAK/8AVAM/7AU/3
  'seat +1''s exile: cost >= 4': APACALAI/8/7A6AL/5AWAJ/zAEAJAHAMAD/s/6AJ/5ACALAH/4//AAAF/q/8AP/6
  'seat +1''s exile: cost >= 5': /9AJAF/zAJ/zARANAJAIAG///rAQ/5ABAE/3/6AG/5/3ADAL/+/z//AG/0AMACAB
  'seat +1''s exile: cost >= 6': AAAAAAAAAA//AZAAAAAPAAAAAIAA/9AAAAATAAAAASAAAAAAAAAAAA/9AOAAAAAA
  'seat +1''s exile: eel': AAAAAAAAAAACABAAAAAFAAAAAEAHAAAAAAAIAAAAAEAAAAAAAAAAAA/7AJAA/+AA
  'seat +1''s exile: fiddler': AAAAAAAAAAAAAAAAAA/9AAAAADAAAAAAAAAJAAAAARAAAAAAAAAAAA//AMAAACAA
  'seat +1''s exile: health >= 1': AHAD/+/1AE/wBGAIAEAo/z/6AWAVAQAHAFAa/zAFANAJAK/1/1/0AMAOAEAHABAL
  'seat +1''s exile: health >= 2': /8AO/+AK/9/uBB/9/9AiAF/4ARAaAAAC/4AN/4/2Aa/4AH/+/6/7/9AIAJANAA/7
  'seat +1''s exile: health >= 3': AHACAGAE/8ACA2/+/5AZ//AFAeAHAIABACANAFANAK/+ALABAGAA/6AYAH/8AMAA
  'seat +1''s exile: health >= 4': ANAJ//AJAEAAA5AKAMAQACAGAPAPAC/2/5/0AI/8AHAM///5/8/1/2ANAGAOARAP
  'seat +1''s exile: health >= 5': AEAMAHAF/0/vAvATAAAW/9AFAP/4ACACAN///z/zAJAJ/7/3/4/4AEAJ/4ACAD/+
  'seat +1''s exile: health >= 6': AAAAAAAAAA/+AiAAAAAQAAAAADAB/8AAAAANAAAAAbAAAAAAAAAAAA/5AJAA//AA
  'seat +1''s exile: heron': AAAAAAAAAAAAADAAAAALAAAAAL//AAAAAAADAAAAAJAAAAAAAAAAAAAHABAAAAAA
  'seat +1''s exile: lobster': AAAAAAAAAAAAAWAAAAAGAAAAASAEABAAAAASAAAAAWAAAAAAAAAAAAACAbAA//AA
  'seat +1''s exile: seal': AAAAAAAAAAACACAAAAAAAAAA/5/5AAAAAA/9AAAAAAAAAAAAAAAAAA/3/4AA//AA
  'seat +1''s exile: shell >= 1': AAAAAAAAAAABAiAAAAASAAAAAaAHACAAAAAiAAAAAeAAAAAAAAAAAAANAeAA/+AA
  'seat +1''s exile: slippery >= 1': AAAAAAAAAAACABAAAAAFAAAAAEAHAAAAAAAIAAAAAEAAAAAAAAAAAA/7AJAA/+AA
  'seat +1''s exile: swimmer >= 1': AAAAAAAAAAADAEAAAAAAAAAA/5ADAAAAAA/+AAAAAAAAAAAAAAAAAA/+/7AA//AA
  'seat +1''s exile: swimmer >= 2': AAAAAAAAAAADAJAAAAACAAAA/7//AAAAAAADAAAAABAAAAAAAAAAAA/9/+AA//AA
  'seat +1''s exile: tag claws': /8/9AAAAAA/9AKAAAA/mAAAA/wAE//AAAA/pAAAA/rAAAAAAAAAAAA/2/qAA/9AA
  'seat +1''s exile: tag creature': AA///+AAAI/vAy//ADAqAF/7AQAdABAFAJAJ/+/1AZAIAJAFALAG//AbAGAN/8AD
  'seat +1''s exile: tag flock': ABAAAAAAAA/+AXAAAAARAAAAAMAAADAAAAAFAAAAAQAAAAAAAAAAAAAJAE///8//
  'seat +1''s exile: tag legend': AAAAAAAAAA/+AiAAAAAQAAAAACAB/8AAAAAMAAAAAaAAAAAAAAAAAA/4AHAA//AA
  'seat +1''s exile: tag shoal': AOAQAPACAHACA2/9/+Ar/2AKAkAGAG/8AIAr/1AGAc/2/y/4AFAGAOAaAy/6/t/+
  'seat +1''s exile: tag wreck': AQANAL/1/8AF/1AHAK/2/x/8/tAHAHAFAA/2/9/8AI/z/2/8/8AH/6/y/sALAFAF
  'seat +1''s exile: wader >= 1': //ABAAAAAA/+ATAAAAAOAAAAAKAAACAAAAAFAAAAAQAAAAAAAAAAAAAHAKAB////
  'seat +1''s exile: wader >= 2': ABABAAAAAA/+ADAAAAAPAAAAASABABAAAAADAAAAALAAAAAAAAAAAAAJAGAA/+//
  'seat +1''s life >= 1': ADAD/3/5/6/7/2/+/9/3/7/7/5/wADAAAB/+AFAEAIAF/9/+AF/2AB/4AF/4AL/+
  'seat +1''s life >= 10': AQAA///6AEAXA+/5ABAu/4/5AwAEADAAAEA5/5AGBD/6AAAE/7/6/7A8BCAD/1AD
  'seat +1''s life >= 11': ANAHAAAAAEAYA0AH/8Ao/3/3AsAAAFAD//BB/5ADBA/4AA//AE/4/3BFBA/8/4/4
  'seat +1''s life >= 12': ASAJ/7AFABARAx/9AEAk/9/+AuABAJAFANAwAC/7Az/2AD/5/8AFAEA5BA/7//AG
  'seat +1''s life >= 13': AR/8/6AHABAUAtACAGAwAB/8AkAC/9AFAEAkAD/5AsAB/8AB/8AAAABEA7/9/8AG
  'seat +1''s life >= 14': AQAI/2/5ACAUAf///8AlABADASAAABABACAW/+AEAh/6/2/3//AA//AmAe/9AD/7
  'seat +1''s life >= 15': ALAAADAH/7AVAP/+/5AdADAAAN/8/8AF/8AYAG/5ARAD/+/8/9///8AoAc/7ADAC
  'seat +1''s life >= 16': AOAIADAD/2ASAF/9ABAZADACAL/w///5AI/9/7/5AEAA/2AE/3/8ACAfAY/6AC//
  'seat +1''s life >= 2': ABAA/9AH/+/4AJAD/+ABAF/+ABAD/7/9AGACAE/8AMAB/9///3AD/+AJAD/8AF/7
  'seat +1''s life >= 20': /7ABAAAD/4/9/4ABAC/7/4AC/f/jAC/0/5/V/3/7/VAD/1/2/3/+AE/p/m/7AV/9
  'seat +1''s life >= 24': //AE/5/9/1/q+2/5AE/w/0/3+z/VAI/2/++YAC/3+e/3AA/9/9AA/7/V+Q/5BEAH
  'seat +1''s life >= 3': ABAD/5/4/7/5Ac/9/9ARADACAZ//AE/1/8Aa/9AFAb/9AEAG//AD/5AeAh/+//AB
  'seat +1''s life >= 4': AF/3AE/4ACAIAf/3/8AOAD/9AmAEADAC/7Ao/9AGAjAC/6AA/7///4AwAj/4/6AB
  'seat +1''s life >= 5': ALAF/5ABABASAo//AGAb/8AAApAF/9/6AGApACAEAl/6/8/+AD/8AGBGAz///1/5
  'seat +1''s life >= 6': AMAH/4//ABAVAt/+AGAm/3/8ApAAAGAAAJAx/7ADAsAC/9/6/8/6/8A7BA/6/3/8
  'seat +1''s life >= 7': AIAFAA/+AEAVArAHAEAq/+/9AwADAG/1AFAyAFAEAuAF/7/6/9AEAABBBA/8/+AG
  'seat +1''s life >= 8': AT/7/////7ATAw/6/4An/3/4A4AK/+/5AFA//8ACBF/7AA/+/+AB/8BGBB/3/uAF
  'seat +1''s life >= 9': AG///2ADACARAx/3ADAq/5/+AtAS/9//AIBFAAAEBCAA/8AAAEADAFBHBEAD/uAB
  'seat +1''s pearls >= 1': /0AE/5ACAJALAfAI/3ASAHAKA+AiAGAG/1BA/+/2AyAH/6AB/4/1AMBYBjAB/hAD
  'seat +1''s pearls >= 10': AAAAAAAAAAAA/pAAAA/4AAAA/sAAAAAAAA/kAAAA/kAAAAAAAAAAAA/v/kAAACAA
  'seat +1''s pearls >= 11': AAAAAAAAAAAA/pAAAA/3AAAA/tAAAAAAAA/iAAAA/mAAAAAAAAAAAA/v/lAAABAA
  'seat +1''s pearls >= 12': AAAAAAAAAAAA/sAAAA/3AAAA/vAAAAAAAA/nAAAA/qAAAAAAAAAAAA/x/qAAABAA
  'seat +1''s pearls >= 2': AJ/9/5AFADABAa/6/7AQ/9AJAwAIAA/zABBO//ABBT/5/2AO/5/1ADArB1/2/k/6
  'seat +1''s pearls >= 3': AB//AAAAAAAC/9//AA//AAAAABABACAA//AtAAAAAhAAAAAAAAAAAA/+A1AA/5//
  'seat +1''s pearls >= 4': AAAAAAAAAA///gAAAA/2AAAA/qAA//AAAA/2AAAA/uAAAAAAAAAAAA/k/5AA/+AA
  'seat +1''s pearls >= 5': AAAAAAAAAAAA/eAAAA/yAAAA/dAAAAAAAA/gAAAA/kAAAAAAAAAAAA/g/jAAABAA
  'seat +1''s pearls >= 6': AAAAAAAAAA///gAAAA/zAAAA/gAAAAAAAA/bAAAA/eAAAAAAAAAAAA/j/fAAACAA
  'seat +1''s pearls >= 7': AAAAAAAAAA///fAAAA/1AAAA/jAAAAAAAA/UAAAA/cAAAAAAAAAAAA/j/ZAAADAA
  'seat +1''s pearls >= 8': AAAAAAAAAAAA/kAAAA/1AAAA/kAAAAAAAA/ZAAAA/fAAAAAAAAAAAA/p/fAAACAA
  'seat +1''s pearls >= 9': AAAAAAAAAAAA/nAAAA/3AAAA/nAAAAAAAA/fAAAA/jAAAAAAAAAAAA/t/iAAACAA
  'size of my board >= 1': /////5///6/y/yAEAG/1/8//AD/9AF/9/6/5/7AF/7/9AF/6/7/+AC/2/+/4AM/8
  'size of my board >= 2': /+///5/4AG/0AF//AFAD/6AHAHAD/7ADAHAA/4ADAD/9/9/7/7AD/4/4AcAAAC/3
  'size of my board >= 3': /u/9AGAG/4AF/w/7AI/z/8AA/4/2/5/2/3/7/7///4/6/2AGAF/7AF/a/w/9ALAF
  'size of my board >= 4': /7AC/5AIAK/w/aAG/6/qAKAA/3AEAE/8AK/9/8/0/jAD/8/+AF/7///v///+/+/4
  'size of my board >= 5': /6/x/w/8/2/0/1/3AIAJAEAKAPAL/qAI/7AP/4AB/0AL/7AD/7/1ANACAX/n/r/7
  'size of my board >= 6': /+ABAAAAAAABAUAAAAAlAAAABBAJ//AA//BAAAAAAzAAAAAAAAAAAAAwA/AA/6AA
  'size of my deck >= 1': AD/8ADAC/9/8/zAE/4/7/8/4/6/2/8/5/7AF/6/7AK/7/5/7/9/+AF/3AT/6AL/3
  'size of my deck >= 10': AE/3AD/7AAAFAGAB/9/+/5//ABANAAADAHAFAJ/4AD/6/2//AG/8/8ANAMABAO/8
  'size of my deck >= 11': /+AAAGAG/9/0AAAIAA///2/4AA/+/zAA/7/3/+/9AM/5/7/2///6/7AVAKADAF/+
  'size of my deck >= 12': /6AE/3/5/+/+AHAFABAC/5/6AEAI/2/2ADALADAFAiAD/9/2AB/8/7ARAU/9AL/8
  'size of my deck >= 13': //AAAE/7AI/9ADAG/2/4AC/2/7/4/6AA/7/8AJAEAK/5AI/+/1/5/+AEAD/4ARAG
  'size of my deck >= 14': /+AFAEAE/+/z/6///+/sAF/2/s/m/0/7/1/h/6/9/yAFAA/8/6ADADAI/XABAI/+
  'size of my deck >= 15': AE/3AG/4AGAB/2/3AAAC/+AB/2AAAC/0/2/1AH/7ARAJAEAE/+ABAHABATAAAKAI
  'size of my deck >= 16': /4/4/5/7/7/8/zAC/9/5/5///2/+/1AF/9/QAC/9AH/9ADAD///3/6/x/h/6AH/x
  'size of my deck >= 2': AB/4AF/5/+/4AKAB/4AB/3AC///9/4AF/+AC/9AGAL//AEAE/9/7AB/2AJ/2AQ/8
  'size of my deck >= 3': /9/6/8/4/3/4AKABACAGABAEAEAI///3AFAVAB/8AYAC/4/+/6/7/3ABAc/7AJ/3
  'size of my deck >= 4': ///+AE/+/+/1AE/+/6AG/8/+AOAL///9/4AXAFAEARADAF/9/5AEAAAHAe///9AA
  'size of my deck >= 5': /5///5/8/8/zAL/+//AP/5/+ACAQ/5/5/8AQAA/6ANACAA//AG/4/+AWAV/4AN//
  'size of my deck >= 6': /+AA/3AA/6/2AJ/8/5AMADAEAIASAE///6AT/9ABAL/6AAAFADAB//AJAgAAANAD
  'size of my deck >= 7': AGAGADAD/+/7Aa/7AAAJ//ADAFAPADADAAAH//ADAK/5/4AFADAFABAfAO/7AM/9
  'size of my deck >= 8': /6AB/2AB/9/6AiAHADAC/3/5AXALAK/5AHAYAE/+AU/5/6AD/9AA/9AVAc//AG/2
  'size of my deck >= 9': /3/9/8///7/5///9AFAA/2//AF/9/8/3AFAAAB//AIAAAFAF/8/5/9AKAK/+APAD
  'size of my discard >= 1': AH/7AEAB/5AD/6/9/5/yAFAAAUAA/7/6//AP/6/5AF/5AD//AB/8AGAXAS/5AIAE
  'size of my discard >= 10': /4AKAK/zACAG/n/8AJ/pACAH/3/vAD/+AM/rAEAJALACACAI/y/4/3/e/7APAPAI
  'size of my discard >= 11': ABAE/2AHAK/3/VANAP/3/9/7/p/6AEAM/1/iAOAK/0AK/8/8ACAN/4/i/eAIAE/0
  'size of my discard >= 12': /8/+AAAAAA/+/xAAAA/5AAAA/x/6/8AA/+/pAAAAACAAAAAAAAAAAA/k/q/+AE//
  'size of my discard >= 13': //AAAAAAAA///uAAAA/+AAAA/4/9//AA///vAAAA/6AAAAAAAAAAAA/n/vAA/+AA
  'size of my discard >= 14': //AAAAAAAA/+/tAAAA/3AAAA///9//AA///xAAAA/uAAAAAAAAAAAA/n/sAAACAA
  'size of my discard >= 15': AAAAAAAAAAAA/nAAAA/0AAAA/tAAAAAAAA/kAAAA/pAAAAAAAAAAAA/k/pAAAAAA
  'size of my discard >= 2': //AGAHAFABAGAH/4AH/2AAAEAGAF/+/7/4ALAGAIAI/7///2AB/3ABAFAQ/9/8AF
  'size of my discard >= 3': AK/7AGAF///8//AD/5/7AG/9ACACAGAIAEAMAA/2/wAE/9AF/+//AAAEAN/8AP/6
  'size of my discard >= 4': ALAFADAA/1/9AL/8/8AG/7/5AN/0/8ABAAANAA/1AWAD//AJABAE/8ACATAD/5AD
  'size of my discard >= 5': /9AJ/5AAADABAQALAL/6AIACAK//AN/4/5AAAJ/1AB/1/3AD/4/7AAADAWAFAC/9
  'size of my discard >= 6': /5AA/9/+/6/6APAF///lAGAI/1/3//AC/3AGAI//ACAB/6AK/1/4AJ/4AOAEALAI
  'size of my discard >= 7': ALALAM//ADAEAC/+/3/sAH/8/2/6/+AFAE/4AA/8/y/+AA/1AD//AMAI/6/3ABAD
  'size of my discard >= 8': AKAFAF/4AE/8/xAL/8/5AD/3/u/z/1AN/7/wAAAG/l/7ALALAE/1AA/p/6ABAAAD
  'size of my discard >= 9': //ABAC/9/4AI/eAMAD/z/2/7///nAI///0/8AHAG/x/6ABAF/3/6///j/0AFAHAG
  'size of my exile >= 1': /9/1/5/6/9/+/mAEAEAa/yAS/7/4/1/3AI/xAE//++/4AH/5AIAD/4/x/1AC/8/z
  'size of my exile >= 2': AAAAAAAAAA///mAAAA/0AAAA/r///+AAAA/mAAAA/kAAAAAAAAAAAA/g/pAAAHAA
  'size of my hand >= 1': /4/4/6/6/6/w/8/3AC/uAC/7/u/1///6/8/1/9/9AN/6AC/8AG/+AFABAB/9ADAC
  'size of my hand >= 2': /+/4AAABAB/y/zAGAC/l/7AB/y/yAE/8/8/5/9/9AEAF/8/+AA/7/4/6AA/6APAB
  'size of my hand >= 3': AG/3//AG/4/sADADAB/tAE/+/5/8AC/8/8/9/4AGANADAE//AD/+AD/7ATAAAH/9
  'size of my hand >= 4': ADAH/4/6AF/2/5/4/8AG/9AFAEAA/6/4/4ABAC/4/1/3/+AC///3ABAS/8/8AJAE
  'size of my hand >= 5': AJAF/3AC/9AD//AD/6AL//ACAkAA/5/+ABAT/+AH/9/3/+/5AD/+AEAVAKACAQ//
  'size of my hand >= 6': /9AF/4/8//ACADACAEAe/2AAAW//AN/0ADAl//ABAYAKAE/9/2AHACAiAkAJ/5AH
  'size of my hand >= 7': ATAH/6/5/+/5AEAGAL/9/3ABAnAEALAGAEAp/z/7Ae/6AF/+/7AJ/6ApAdASAAAR
  'size of my hand >= 8': AAAAAAAAAAAA/yAAAA/6AAAA/4AAAAAAAA/1AAAA/0AAAAAAAAAAAA/7/2AAABAA
  'size of my traps >= 1': AD/4AGAL/2AF/r/4/1/1AB/+/o/3ACAN/3/l/1///wAG/+AG/yAEAH/c/i/3AV/9
  'size of seat +1''s board >= 1': AGAJAAAHAAAAAZAB/4AMAC/5Al/4AD/+ACAWAA/+AZAB/9/3/+/8/4A4An/5/3AG
  'size of seat +1''s board >= 2': AAAEAJAC/+AHAkAIAKAh/0ACAzAKAEAGAHAh/4AHAhAE/3/7/+/3//ArAlAA/x/7
  'size of seat +1''s board >= 3': AD/9AD/9/7AIAO//AGAH/4/yAV/7AGAG/2AU/0AIAa/9/8ACAGAGAJAbAUAPAIAN
  'size of seat +1''s board >= 4': /+ALALAJAE/0/sAJAO/kAIAI/f/2/4/6AC/t/5/1/oADAN/2AO/z/z/p/iASAXAL
  'size of seat +1''s board >= 5': ///+AAAAAA/7/I//AA/YAAAA+z/5//AA//+mAAAA+8AAAAAAAAAAAA+4+m//AKAA
  'size of seat +1''s board >= 6': AAAAAAAAAAAA/OAAAA/nAAAA/J//AAAAAA+8AAAA+8AAAAAAAAAAAA/V/BAAAEAA
  'size of seat +1''s deck >= 1': /4/8/9AA/4/9/1AAAA/x/6//AG/6ADABABABAB/8AE/9/3/8/4/+/7/6///3AF/+
  'size of seat +1''s deck >= 10': AE//AF////AE/s///4/x/0/6/1AIAE/+AHABAA/+/z/7AD/+/7AA/5AIAVABAM/2
  'size of seat +1''s deck >= 11': /5/5AE/6/2/0AB/4ABADACACACAGAGAD/+AGAHAHAG/8/+/3/9/6AHAEAR/0ABAF
  'size of seat +1''s deck >= 12': ACAGAB/3AB/1/+/6/9/yAB/zAC//ADAE/8AP/9/3ALAA/7AA/9/8ABACAH/0AB/9
  'size of seat +1''s deck >= 13': AEAH///6/5/6/4/9AHAC/6/4AL/1/7AE/8Ai/+/9AbACAA//AEAD/5AkAZ/y///9
  'size of seat +1''s deck >= 14': AB/2AF/5/5AI/8AJAHAHAB/5AH/6///+ABAK/5ACAJAF/0/9/7AEAFATAK/1AHAF
  'size of seat +1''s deck >= 15': /8///6AKAEAJAJAFAD/2/3AD/8/+AJAHAKAT/3AEAe/3/9AGAA/2/5ASAcAC/5AA
  'size of seat +1''s deck >= 16': /8AG/3AFALAE/2/9ADAMAG/7/4AB/1//ADATAFADAl/8/6AI/3AA/9AGAp/6AD/1
  'size of seat +1''s deck >= 2': /5AA/9AC/9/6/7///6/3///4/7/8AGAD/9AC/8/7/+/6/5ABAC/9AC/8/+/8AK/2
  'size of seat +1''s deck >= 20': ASADAF/4/zAJAL/4/4ABAE/uAF/9AP/1/8BHAF/6A/AKAJ///y/5AJABBLAI/4/8
  'size of seat +1''s deck >= 3': /8/3AB/8/+/7/4/6AD/7AE/6/6/6AC/2AEAH/7ABAS/9/6/+ABAA/4AFAJ/3AO/3
  'size of seat +1''s deck >= 4': AGAF/4AAAF/q/uAB/6/3/8AB/3AJAB/7/8AL/8AGAG/7AFAAAA/+/8/7AH/+AH/4
  'size of seat +1''s deck >= 5': AE/6AFACAB/+/3ACABACAF/9AIAH/4/7AAAL/9AGAR/4AB/+/3/4ABAMAF/8AN/2
  'size of seat +1''s deck >= 6': AB/9/+ABAB/9/6/6/8/1AB/8/x/9//AB/8/5AA/7AEAG/6/4/7/4AF//AI/+AH/2
  'size of seat +1''s deck >= 7': /8/6AEAA/3/y/z/3/8/0AC/9//AB/2/3AG/7///6ALAD///5AA/6/9AGAF/2AS//
  'size of seat +1''s deck >= 8': AHAA/7ADAG/6/+/5/9AA/6AF/8AH/5/6AAAH/9AB/3AC/8AD///+AFAQAB/8AH/3
  'size of seat +1''s deck >= 9': AH///+/5AEABABAEAG/m/1/5/5AI/3/5AHAP/+AC//AF/6AEAAAFAC/9APAAAN/9
  'size of seat +1''s discard >= 1': ABABAA/+/+ADAHAFAAAC///7/9/1AJ/6AI/x/7/6/u/+ACAC/2ABABAH/sADAYAB
  'size of seat +1''s discard >= 10': ABAGAEAM/6ACAAAC/3/0///zAP/0AGAAALAR/1/zAS/7ANAKAC/4AL/6AEAJ/9AB
  'size of seat +1''s discard >= 11': /y/w/+AMAI///9AIAOAJAC/1AR/4/5/3AI/9/z/yAE//AF/3//AEAF/5/sALAAAN
  'size of seat +1''s discard >= 12': /+/8AAAAAA/8/6AAAAABAAAAAI/+AAAA//AAAAAA/8AAAAAAAAAAAAAB/+/+/+/+
  'size of seat +1''s discard >= 13': ///9AAAAAA/6/xAAAA/8AAAAAC/8/+AA///2AAAA/8AAAAAAAAAAAA/7/4/+AE//
  'size of seat +1''s discard >= 14': ACAAAAAAAA///3AAAAACAAAA/+//AAAAAA/xAAAAABAAAAAAAAAAAA/4/6AAAEAA
  'size of seat +1''s discard >= 15': AAAAAAAAAA/+/6AAAAABAAAAAHAAAAAAAAANAAAAAUAAAAAAAAAAAAAGAJAAAAAA
  'size of seat +1''s discard >= 2': AD/+/6AC/+AE/4/6///z/5/+/6/8AH/9/+/0/4/9/4AF/5AAAEADAEAG/0ABAKAD
  'size of seat +1''s discard >= 3': /4/6AI/3AHAB/1/8/5/lACAAAFAC/5/3AHAFAE/9/7/7ACAF/+AAAGADAAAHAHAC
  'size of seat +1''s discard >= 4': /3/5/5/9/6/7/j/5/5/zAFAHAAAE/4/1/3/vAI///6AB/9/9AEAHAF/0/y/5AGAB
  'size of seat +1''s discard >= 5': ///z/3/5/4/3/p/7AG/1AB/9/7/7AF/7/7/8/4AD/5AGAFAGAF/9/1/x/4/+AB/8
  'size of seat +1''s discard >= 6': AA/5AE///1///z/xAGAHAGAHAM/y/2AC/6/vAG/+/5AH/0AB/4AB/8/r/3AB/5/4
  'size of seat +1''s discard >= 7': AC/8//AC/3/5/w/2AG/1/5/8AO/5///8/7/5/9ABAG/5/8/3AJ///6/w/6/1AE/u
  'size of seat +1''s discard >= 8': /xABAK/2AEAF/7AE/3/zAD/3AEAB/0AC/+ASABACAU/5/8AEAHAGACABAOAH/7AL
  'size of seat +1''s discard >= 9': AHAJ/2AD/z/5AJ/3/5/7/+/4/9//AAAO/7AHAH/4AZ/8ADAM/6/7/9AC//AHAF/+
  'size of seat +1''s exile >= 1': /4/4AF/4ADAIBBAH/0AhAA//ALAN//AC/8AQAGAHAY/1/0/2AI/6/8AIARAKAFAK
  'size of seat +1''s exile >= 2': AAAAAAAAAAACATAAAAAHAAAAARAHAAAAAAAQAAAAAPAAAAAAAAAAAAALAUAA/8AA
  'size of seat +1''s hand >= 1': //AF/3AC/7/0/7//AA/y/2/4AA/5ADAD/+ACADABAR/4/5ADAE/+///+ACABAG/+
  'size of seat +1''s hand >= 2': ABAC/8AG/5/w/5/+/+/sAD/7/8/0AE/6/7/5/3ADAJ/4AAABADAA/8AEAK/9AJ/7
  'size of seat +1''s hand >= 3': /3/+/3AHAA/9/xAA///l/7/4/1/v/2//AC/9/5AB/7/6ACAEAF/3AEAC/2/7AR/4
  'size of seat +1''s hand >= 4': AC/8ABAB/9/7/8/9AD/4AD/3/3/wAA///4/mADAC/r///3/5AA/9AE/s/p/4AQAD
  'size of seat +1''s hand >= 5': /w/wAA/4AD/2AF/3/5AB/7AA/7///5//AF/V/2AG/MAD/7/4/3/6AE/0+//3AV/2
  'size of seat +1''s hand >= 6': /7/wAB/4///p/w/3ACAN/2/8/wAA///2AD/V/2/+/SAH/5AF/2AF/+/h+tABAcAA
  'size of seat +1''s hand >= 7': /1///+AJAL/x/X/yAE/w/+AA/P/1ABAC/8+i/5AE+tAE/+AI/1AN/0/E+x/9AZ/z
  'size of seat +1''s hand >= 8': AAAAAAAAAA/9/TAAAA/eAAAA/T/7AAAAAA+6AAAA/KAAAAAAAAAAAA/H+5AAALAA
  'size of seat +1''s traps >= 1': /+AAAAAAAAACAbAAAAALAAAAAdAKAAAAAABAAAAAA6AAAAAAAAAAAAAMA+AA/5AA
  'the table''s catch >= 1': //AE/3AF/7/z/5//AD/u//AF/3/1AF/2AFACAF/5AN//AFACAEAEAG///6/6AJ//
  'the table''s catch >= 2': /5/+///7/8/1/8ABAG/1/7AA/5/4/+/2AC/8/7AFAU/5/4/7AFAA/3AB/6//AJAB
  'the table''s catch >= 3': /8/9/+/8AB/7/3/5/8/x/+/6AB/w/5/9/+/l/6/5/jAE/+AC/4AD/6/x/m/+AX/2
  'the table''s catch >= 4': /2/7AD/7AHAF/8/8/4/7AAAJAD/8AG/7AAAM/6AH/y/8AAAA/8AA/4AJAA//AC/7
  'the table''s catch >= 5': /7ABADAD/9/3AH/5AF/7/1AMAI/0AG/8AAACAH/5/1/5/6/4/4/9//AAAD/3AA/5
  'the table''s catch >= 6': AC/4/6ALAK/5AP/4/4AI/7ABAWAG/9/3AAAOAKAJASAE/2/3AGAFAC/+AVAHAB/8
  'the table''s tide >= 1': ADAC/3/7/8/5/+AAAC/0AA/+AA/5AA/7/7ACAA/8AV/3/5///9/3/6//AH/+AEAB
  'the table''s tide >= 2': AD/4/+/9/7/9/l/8AF/u///1AaAH//ABACAZAF/4ALAB/1AJAAADAFAKAaAD/2/+
  'top of my traps: cost >= 1': /1AK/4AB/9/9/X/8/0/0AJ/9/b/w/4/z/8/1/1/6/lAJANAC/6/6/7/l/tACANAE
  'top of my traps: cost >= 2': /4AH/1/+///1/pAC/yAC/0AC/b/q/z/4/5/l/0AG/q/2AE/4/2AGAN/k/6ACAU/5
  'top of my traps: creel': /+AAAAAAAAAB+6AAAA/0AAAAAB/5//AAAA/SAAAA+3AAAAAAAAAAAAAP/AAAALAA
  'top of my traps: tag trap': /+AE/2/2/4AF/dACAE/3/4AL/c/+/5/5/5/6ALAF/v/xAN///5AH/7/f/lAEAS/0
  'top of my traps: tag wreck': /5AA/6/+AN/8/pAJAOAAAF/z/xACAH/9/7/s/3/5/t/7/0ALACAD/1/g/h/3AD//
  'turn >= 1': AB//AB/9/7/6/5/5/8/3/6/+/7/6/7/2/4AEAA/+AI/7/3AD/4/9//ABACADAD/2
  'turn >= 10': AEAA/4AA/+///5AI///x/3AIAF/1/3AJAAAKAF/4/vAJABAAAEABAJ/yAD/5/7AI
  'turn >= 11': /+ABAAAFAJ/2ABACAKAIAFALASAF/+ALAHAIAB/4AB/2ABAE/9ADAG/8AQAG/1AK
  'turn >= 12': /5/7AB/6AIAHAEAC/+/0AG/6AQ/w/z/+ADAGACAA/x/0/+/+/+AH/9//AB/7ANAC
  'turn >= 13': AE/+/4AFAJ/3AV///4/8/3/4AR/2//AB//AQAC/3AKAHAD/5AC/3/4//AVAO/6AK
  'turn >= 14': /+/6AFAA///9AR/1ADAI/0ANAV/7/6ABABAY/5AKABAK/0/4/1AEAA/8AV/5AC/5
  'turn >= 15': AF/+/7AB/9/t/xAD///s/9///8ABAG/6/x/6///6/k/8AGAA/5/z/7/7/tAC/8/5
  'turn >= 16': /9//AFAC/+/4/6/8AK/3AA/8AZAGABAI/0AL/yAD/6/5AJAFAB/4/9/4/3AGAF/0
  'turn >= 2': /4/9/4/4/4/1/5/6/4/sAF/5AA/3/8ADAG/kAEAF/lAD/9AG/4AE/9/2/n//Ab//
  'turn >= 20': ///6/z/6AG/v/2/yAM/w/5AFAPAA/8AK/7AJAEAM/6ABAO/8AHAIAL/d/3///wAB
  'turn >= 24': AAAAAAAAAA/9/7AAAA/3AAAA/7ADAAAAAA/+AAAA/rAAAAAAAAAAAA/z/0AAAAAA
  'turn >= 28': AAAAAAAAAA///4AAAA/7AAAA/2AAAAAAAA/7AAAA/yAAAAAAAAAAAA/u/uAAABAA
  'turn >= 3': //AC/6AB///+AB/8/7/0AD/8AC/+/8/8/4ADAB/6/7AGAB/4AE//AG/9AD/4AOAD
  'turn >= 32': AAAAAAAAAA///xAAAA/4AAAA/x//AAAAAA/0AAAA/xAAAAAAAAAAAA/y/uAAABAA
  'turn >= 4': AD///3AG/6/6/0/5AH/3ADABAI/tAA/5/6/u/7/5/l/9/+/3AAADAC/4/w/5AUAB
  'turn >= 5': AI//ADAD//AEAXAI/6AP/4AEAdAPAFAGAEAl/9/8Ac/3AEAD/9/4ACAYAf/3/6AC
  'turn >= 6': /6AH/2AC///+/wAE/3/7/4//AC/2ADAE/7/5/3AC/sAHAB/+AA/6//AF/vAFARAA
  'turn >= 7': AF/8AE/5/4AGAH//AHAI/5/7APAE/7AG/8Ag/+AEAD/+AEAHAC/3/+AKAhAI/0AA
  'turn >= 8': /9AD/2AF///6AEAB/5/u/3AG/2/5/9/2AA/7AH/6/n/9/4/9AJ/5AA/1/1/6ACAH
  'turn >= 9': AAAHAFACACACAX/6AJAPAGAHArAGAB/+AFAx//AAAa/5/2AH/8/5ADAaA6AKAB/6

# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: 'ddff67d938284b4e'
seed: 0
rounds: 30
games: 45183
distance: 28
score: 0
checksum: 353731357
weights:
  '(chance)': xl+1+2/8BYyp9s+f7+1mBYCJ7I6c+a+a/x4BCjBT1FCBAwAk79CFGo2n9n9aAH+m
  '(gain)': AW/KBU/cAQAW+cBCCKCECeCZBeBcCg/O+EBNBi/3A1/FCO/Y+7+3BGAfBqBMACAo
  '(hint)': H/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /+///+/7ASAGAI/3/3/7/9AB/9/3AJ/3AB/6AbAT/vAUAE/8/x/8/1AF/7/8AC//
  'I am player 1': AMAA/6//ACACAIAA/I/7AF/5AE//AFAAAC/nANAM/mAK/5/9/r/3/f/9AIAHAC/7
  'I am player 2': ///5AFAIAW/9/5/pAbAK/3/7/8/5/2AAAKAFAoAWATAZ/9/9AF/5A2AS/2/6/5AH
  'always': AH/9/4/6ANADAEAB/9/7/7//AB/1/7/9AFAAAkAM/uAZAA/7/yAB/3AI/7//ABAB
  'any discard: deckhand': AMAFAI//ALALAFAAAI/6/6AB/1AB/8AG/9AGAQAK//AE/4/6/5/0//AKACABAGAB
  'any discard: menace >= 1': /7////ADAIAHAMANAJ/9//AAAF/6ACAD/4AIADAGAGAB/3AB/8/9AGAJAEAKAJAE
  'any discard: menace >= 10': AG//AA/8AHAAABAJ/9/+AKADAG/+AI/4AB/7AOAAAGAS/4/8/0AEAOADAI/6AA/+
  'any discard: menace >= 11': /9/7///8ACAMABAHAK/9/8/2AD/+AB///3ACAAAIAGAK/9ABABAEAMAJACAKAFAD
  'any discard: menace >= 12': /9AGAEAGAJAF//AMAO/2AJAI/2/+/8/2ADAIAD/9//AOAK/3AG/0/9AFABAJAK/+
  'any discard: menace >= 2': AL///9ADAEAC//AL//ABAMAC/8//AH/7AAAHAHAEAHACAD/8AC/+/9AOACAEAJ//
  'any discard: menace >= 3': /7AC/z/8AKAA/7ACAF/4AHAG/0AB/+ACAEAIAE//AAAPAD/0AG/2AAAFAGAD/5AG
  'any discard: menace >= 4': /9/8/3/8AHAAAAAQAI/7/6AC/1AA/+AFABAAAK//AGAB/+/5AC/3AL/7AE/7ACAB
  'any discard: menace >= 5': ACAI/9/3AIAAAAAEAJ/8///2/4/+AF/yAJAAAIAKAEAPAH/6/+AHAK/8AJACAF/3
  'any discard: menace >= 6': /7ACAB//AHAA/+AFAO/3AGAHABAAAA/9AL/+ASAAAFAVAJADAC/5AL/6AHADAC/+
  'any discard: menace >= 7': ANAB/7ADAHAAAAAJAI/0AMAI///7ABAG/5ACABAEAJAUAA/0/2/8AG/8AKAK/7/7
  'any discard: menace >= 8': /6/8ACADAJAF/8AJAJ/3AL/+/+/8AI/7/8AFADAAABAF/4AH/7/3AGAAAJAEAF/2
  'any discard: menace >= 9': AN/9/7AGACAEAFAFANAB/6///9/7AI/2/2AHAJ/9ALAJ/8/3/4AHAFANACADAJ/2
  'any discard: round-shot': ABAG/8/8AF/7AK//AJ/3/7/7AL/1AH/+AA//AI///yAG/8/8/y/4ACAoAEAHAC/+
  'any discard: rum': AkAD/5//AJAgAKAH/5AR/6AA/9ABAC/7ADAHASAMAMAN/4/3/6AB/z/bAHAIACAH
  'any discard: tag crew': AMAGAF/7AAAKALAKAEADAAAJAB/3/+/4/3ABAN/7AGAUAH/2ADABAOAA/7AH/4/+
  'any discard: timber': /z//ABADAH///////6/w/7/7/xAMAA/3/7ASAMAFAEAJ/4AAAM/5/xAD/8AAADAD
  'any discard: value >= 1': AJAC/5/9ANAKAI//AC/7/6/9AGAAAF/8/9ADAOAGAFAN/9/6AC/9/5ANAEAF/+/9
  'any discard: value >= 2': Ao///3/+AJAiAJAG/5AR/9/+/9AFABAC/+AAAOAJAMAS/7/9/8/2/2/fALAH/6AG
  'lead in distance <= -1': AQAL/+/5AOAAADAI/rAOAE/6AJAkAJ/yAEALAoAVAQAQ/4ADAJAAAcAJACABAC/2
  'lead in distance <= -10': AE///2/6AJABALASASAO///5/2AkAI/8/6AYALABAXAAAH/zAeABAb/2ASAAAN/1
  'lead in distance <= -11': AVAF/9/zARAIANAhAPAW/3/7/4ATARAHAIAdAPAQAVAYAL/0AC/zAb/2AEAL/6AK
  'lead in distance <= -12': ATAO/8AKALAJAFAXAMAOAJ/5/1AYAEAC/6AYARACAgALAJ//AC/6AV/4ANAS/5/5
  'lead in distance <= -13': AUAGAFADAEASAHAcAIARACAG/9ARAPACAEAdAWATAdALANABAR//AGAGAPAMAE/+
  'lead in distance <= -14': ATAD/4/4ATAOALAPAHAbABAK/xATAM/0AOAfAXARAkAP/+AMAZ/3AL/7AUAJAL/z
  'lead in distance <= -15': AW/2/1/3AWAZADATADAX/6AN//AvACAL/2AiATABAvAP/4AGATAJAcACAIAB/8AL
  'lead in distance <= -16': AVAE/z/3AMAT/8AQAKAPAGAAABAtAC/8/9AsAeAKA0AM/4AAAR/zAZAGALAA/1AH
  'lead in distance <= -2': AC/+AD/4APAAAMAL/qAGAEAC/4AXAE///8ASAhAT/5AM/1/4AU/9AJAH//AF/+AC
  'lead in distance <= -20': AHAJABAEAEALAdAc/5AvAMAIAFBJAM/6AOBUAA/8BK/1/8/7ASAJ/sATAaAo//AO
  'lead in distance <= -24': AEAP/6AF/1AMASAg/0A6AMANAJBIAVAKANBf/1AKBX//ANAFASAD/uAhAeAiADAM
  'lead in distance <= -28': ANAWAD/7/tAHAkAf/4A9AM/7AQBWAf/3AABg/9/xBb/wAAALAZAC/3A3AbAlAM/7
  'lead in distance <= -3': ALAW/9/1AA//AOAS/8AO/+/9ADAZAG/6ALAdAKAKAOAIAI/4ASAEANAOAOAW/5/+
  'lead in distance <= -32': AWAN/z/2/4AQAdARABAnAM/2AdBNAeAPANBP/m/+BK/8/2/3AGAE//AjAUAZAE/6
  'lead in distance <= -4': ASAI/+//AKAAAIATAHAHAI/9AEAmAKADAIAQAQ/+AAAMAJAGAXAGAhAMACAQ/1/+
  'lead in distance <= -40': ASAM/+AI/s/9AYAaALAmAHAFANAwAVAH/2Bb/r/0A8/sAK/xAP/2/4AdAnAa/4//
  'lead in distance <= -48': /6AB/0/6AF/7AHABADAVAL/+APAYASAK/yAy/r/0Ai/y/6ALAEAOADAHAgAT/3/4
  'lead in distance <= -5': ALATAB/1AA/6AeAcAAABAKAKAIAQAUABAPAWAMAMAOAQ/6AHAMAKAIAHAMAO/2AD
  'lead in distance <= -56': /8AGABAAACANAC/6ANAV/5/z/1AT/7/8AMAQAEAGAH/8/8ADAJAIALAPADASAL/y
  'lead in distance <= -6': AGASAJ/3AC/4AWAS/1///8AA/0AMAX/+ANAGAN/+APAFAGACAP/0ABAEAPAL/0AA
  'lead in distance <= -64': /9AHAL/+AA/y//AI///8/+/3/6/1AC/4/1/+AA/4AK/3/2AF/2AE/+/2AN/+/xAM
  'lead in distance <= -7': /5AVAJAFAF/6APAa/2/+AHAC/zANAR///6AaATAEAW/6AM//ASAJ/xASATANAH/z
  'lead in distance <= -8': AKAQAF/+AG/6AXAQACAP/+AB/9ACATAAAGAPAKAHASAOAJ/+AF/zAA/9AVAaAFAE
  'lead in distance <= -80': /4ABAGAE/0/z/1AOAA/0//AIAM/7/3AAALAB/0/y/2AL/7/2/2/5AFAE/3/2/z/2
  'lead in distance <= -9': ABAG/6AMAGAJ/+AN/8AI/3AC/4AXAM/1ABATAbAKANAPAK/8AQAAAoAAAKAJ/5/3
  'lead in distance >= 1': AG/4AEABAMAIAF//AS/w/7/3AC/sACACAA/oAbAP/kAZ/6AD/uAE/b//AA//ACAB
  'lead in distance >= 10': /lAE/3ADAE/1/9ACAR/v/6AB/3/nADAJAC/vAFAB/0AE/5AFAB/2/vAL/8ACAHAD
  'lead in distance >= 11': /3AB/7/4AJ/yAFAEAU/jAHAJ/6/u/7/2AG/mAIAF/mALABAG/7/5/3ALAE//ACAB
  'lead in distance >= 12': /l/8AG/2AR/s/+/7AN/o/z/z/3/o/5AKAG/pAOAC/mANAH/7AD/+AAABAEAAAJ/+
  'lead in distance >= 13': /jAE/5/1AG/3/7ALAF/w/2AG/t/s/6/5/9/lANAG/oAQ/7/1AG/8AAACAB/8/2/9
  'lead in distance >= 14': /xAJAEAC/6/5AGARAV/y/2///5/o//AH/7/oAA/5/rANAL/6AG/5/zAMAKAB/6/+
  'lead in distance >= 15': /q/4/2//AV/+/4AAAJ/z/5/zAH/p///8AK/pALAM/yAP/+/+//AHALAe/7/y/7AQ
  'lead in distance >= 16': /3/6/9//AKAB/z/+Ai/f/zAAAA/c/3/6AI/TASAJ/XARAIAG/7/0/1AX/+/6AKAO
  'lead in distance >= 2': /4/zAFADAPAE/3/2AA/nAAAC/9/nAA/4AF/qAUAG/jAO/4/2/yAD/3AAAC/9ABAG
  'lead in distance >= 20': /t/gAH/5AS/2/j/hAC/QAEAH/v/L/sAL/8+6A1Ak/LAl///z/6/3/R/y/m/R/1AM
  'lead in distance >= 24': /g/U/3AKAh/n/W/iAI/C/4/6/4/H/N/2AG++A6Am/ZA2/6/1/7/5/N/o/V/MACAM
  'lead in distance >= 28': /s/PAJAHAj/u/G/W/0/SAJ/0/z/R/JAK/++7BJAq/oA+AMAG/3/+/O/o+5+uAD/4
  'lead in distance >= 3': /qAB/5ABAS/1///5AG/yAD/+/8/s/1/4/+/8AQAN/wAM/3/8/6/9/7/3/7/2AHAG
  'lead in distance >= 32': /p/K/+AIA0/v+w/HAB/MADAG/v+x+5/1/y+ZBlAq/iBUAA/5/0/0/n/X+y+qAMAO
  'lead in distance >= 4': /t/wAEAAAXAB/4/wAF/qAGAH/2/0/8AIAA/wAPAK/mAdAF///4ADAG/7/0/8AFAH
  'lead in distance >= 40': /M+//6/4Ap/R+e/I/1+4/+AJ/Z+V+y/6/695BcAh+/BYAE/6/o/6Am+x+Y+W/9/5
  'lead in distance >= 48': /X/iAE/yAl/a+9/fAD/SAI///X/C/FAAAC+nA6Af/JApADAL/o/zAZ/K/A/HAAAC
  'lead in distance >= 5': /x/4/6/6AS/6/z/vAA/g/9AA/3/y/4/+/6/yANAO/rATAF/4/2/6AJ/5AC/+/2AA
  'lead in distance >= 56': /s/x/9/xAO/t/r/m/1/lAOAN/w/M/x/xAD/AAcAX/WAL/5/3/v/yAN/d/d/kAKAH
  'lead in distance >= 6': /1///1/6ARAGAFACAH/3/4AB/6/4/3AH/9/1AKAC/5AQ/+/0AFAF/uAEAAAFAI/9
  'lead in distance >= 64': /u/6AOAKAD/n/pAEAC/5/0/5/+/u/qAH/6/nAGAC/sAA/7/y/7/5AG/1/8/8/yAB
  'lead in distance >= 7': /p///8/7AI/z/5AAAJ/q/5AI/8/jABAC/6/xAKAH/yAFAA/7/7AD/1AJ/3ABAB/8
  'lead in distance >= 8': /t/5AE/8AO/r/0ACAQ/x/7AEAA/m/3/4AJ/xALAJ/uAV///zACAFAA/+AC/5ABAD
  'lead in distance >= 80': /5/6/9/9AC/y/3/+/2/4/y/6/x/3/5/+/9AKAL/zAD/3/5///6AE/2AE/y/zAN/3
  'lead in distance >= 9': /sAH/+AI/4/nAOAQAW/vAFAEAD/eAGAK/4/r/5/8/5/6AB/6AG/1/tAQAHAQ/3/+
  'lead in distance >= 96': AGAAAA/4AE/2AFAC/9AIAA/4AE/4/0AM/+/6/+AJAH/6/xALAL/+/+AK/8ANADAL
  'my board: carpenter': /+/5/5ACAE/9/p/3/vAMAB//AE/r/u///u/rAcACABAKAK/0/j/2AY/6/t/y/7/2
  'my board: cost >= 1': /6AHAEAB/+/3AVAJ/1AA/1AFAG/zAL/9/5AC/5/3AO/y/8AC/w/+AO/4AKAV/6AB
  'my board: cost >= 2': /4AL///6///5AJAO/5/+/5/6AK/9ALAA/3AH/2/8AN/3AE/+/0/3AP/1ANATAD/+
  'my board: cost >= 3': /8Af/5/8/vAEAvAnAPAH/1AA/+AhAq/0AGAt/X/uAP/oAE/8AKAF/mAAA3A1ADAE
  'my board: cost >= 4': /1AKAC/3//ABALADAB//AC/2/3/3AR/z/1AJAAAEAB/2/6/5AE/2AO/1ARAa/8AE
  'my board: cost >= 5': AIAH/9AH/2/5AEAE/6AH/w/wAEAIAL/7/7AM/u/2AN/2AA/+AMAHAK/9AFAEAOAK
  'my board: deckhand': AgAEAIAF/zAjADAC/uAj///6AN/zAGAA/7AO/0/5Ap/z/2ABAN/8AgAGAJAG/5/+
  'my board: gunner': /3AL/y/9AD/0AEAIAQ/+/9/0ACAAAH/8AAAE/z/+/+//AB//AM/zAX/yAJAK/7AC
  'my board: menace >= 1': AZAMAC/+/1AcAQAJ/mAa///9AD/sAP////AH/4/5Ai/uAB/7AK/9ApAAAQAT/6/+
  'my board: menace >= 10': AfAO/6AA/0AfAQAM/oAb/9AAAH/sAL/+/6AI/0/7Af/t///4AJ/7AoAEAUAUAC/7
  'my board: menace >= 11': AcAJ/8/7/zAbAYAM/mAd/+AEAK/vAQAA/3AB/4/zAj/0/+/6ADAAAnAEAVAPAA/7
  'my board: menace >= 12': AeAN/7/+/0AaAaAP/pAe/4ACAI/sAL/8/1AC/0/3Al/zAB/6AF/5AnAAAUAQ/6/5
  'my board: menace >= 13': /5AF/+AG/6/4AOAG/yAD/4ACAM/2AN/6/0AA/6/6AP/8AC/2/xACAI/xAKAU/6/6
  'my board: menace >= 14': /2AL/8/4/6/2AMAF/wAE/3/8AM/zAG/8/3AH/6/6AO/3/8/8/7ACAO/1ANAKAD/7
  'my board: menace >= 15': /6AO/7/4/6/zAJAL/1AF/2AEAC/5ALAA/+AI///+AR/yAEAD/1/6AI/2ALAR/7/1
  'my board: menace >= 16': AIAi/7/6/t/2ApApAS/2/3AAAJAeAlADAHAs/O/pAc/eAD/8APAF/fABAsA8AGAN
  'my board: menace >= 2': AfAM/5AA/1AaAVAF/pAc/3AAAD/vAO/4//AF/3/zAi/zAC/8AL/8AoADATAVAB/+
  'my board: menace >= 20': ABAKAK/6//ABAQAKAOAMAA/3AI/4AJ/8AK/8/x/2AU/2/+AI/+AFAN/uANAU/7/2
  'my board: menace >= 24': AF///9AIAF/3AYAGAMAN/x/6AL/+ACACAL/+/7AIAUAG/z/0AMAEAJ/wADAPAJ/9
  'my board: menace >= 28': AHAQ/+AKADAEARAEANAA/3///+/1AEACANAF/v/zAU/9AF/zAG/3AS/nAJAOAI/9
  'my board: menace >= 3': AXALAAAB/zAgASAN/rAb/7/5AK/tAS/+/5AF/y/7Af/t/7/5ALAAAiAAAPAU//AA
  'my board: menace >= 4': AYAOAA/6/4AdAUAF/pAb/7AAAD/oAM/+/+AB/w/7An/z/9/8ALAAAnABAXAQAD/7
  'my board: menace >= 5': AWAPAEAA/yAcARAK/nAc/9/+AE/nARAD/3AF/w/0Ai/v/+ABAD//AiAAASAW/8/9
  'my board: menace >= 6': AYAJ/7/6/zAaAZAF/rAbAA/8AC/sAP/7/5AB/0/2Al/uAC/6AM/7ApAFATAT/6/+
  'my board: menace >= 7': AcAJAB///3AcATAP/sAZ/6AAAG/rAS/8/5AE/z/2Ah/1/+/7AJ/5AiADAUARAE/+
  'my board: menace >= 8': AfAIAAAD/zAaASAM/rAbAB/+AG/sAQ/8/4AB/w/7An/0AE/8AJ/7AoAAAUAV/+/7
  'my board: menace >= 9': AeAP/7/7/5AaAVAF/oAg/8ACAC/tAL/6/2AE/3/zAg/s///+AI/2AnAEAQARAA//
  'my board: purser': AAAZ/2AK/qAGAfAhAH/5AJ/6ATAfAX/0AOA0/e/xAT/X/8AKAQ/9/WAJAkAmAC/8
  'my board: tag crew': AeALADAB/3AcAVAP/nAc/5/5AG/qAN///+AF/y/1Ai/xAE/9AJ/5AlAFATAT/8/7
  'my board: value >= 1': AbAI/6AA/4AiAVAF/pAd/5AAAD/sAQ/9/7AB/w/2An/sAA/3AI//AlAAAWAU/8/5
  'my board: value >= 2': /1AB/+AFABAAAAAH/pAB/2ABANAB/9ABAAANAD/8AS/+/5/8/6//ALAC/+ADAH/8
  'my cards: boarders': Aj/H/4/9BBAa+U+7AUA4/3//BU+k+m//AKAHBuA4BOBZ/5ACB///BxBV+D+BAGAA
  'my cards: carpenter': AI/3AGADAMAF/6/x/9AHACAAAG/1/2AD/8/+AaAJ/9AU///5/v/+A1AA/2/x///4
  'my cards: chart': AeA9AEAK/Y/tA3A9ASBP/3AAAz/6Ay/5AEAS/O/lAb/X/2/1AYADAfA8BFA3AHAI
  'my cards: cost <= -1': /g/rABAEAN/M/5/2AD/oAC/3/u/0/9///7/iAhAZ/KATAJAE/7/1/o/q/x/6///s
  'my cards: cost <= -2': /X/x/1/3AR/e/6/zAA/d/7/2/2/w/4AM/z/eAhAQ/DAh/4AH/7AF/q/p/4/y/6/t
  'my cards: cost >= 1': AeAL/7/6ANAhALAH/IAS/+//ABBUAO/7AIBCAQAJAoAO/7/7BF/5AM/mAPAK///9
  'my cards: cost >= 2': AfAM/+/8APAgAKAH/FAP/8/9ADBTAO/9AEBCASAMAlAOAA/6BF/9AO/nAOAK/8AB
  'my cards: cost >= 3': AfAR/9/7ALApAPAN/FAU/7/8ACBnAPAAAIBUAFAEAxAJ/+/9BU/+AE/gAPARAA/9
  'my cards: cost >= 4': A8/k//ABAgBQ/i/rA8AF/6/3/M+p/i/7AM+hAwAiAzAn/3//BhAA+b9F/W/c/8AI
  'my cards: cost >= 5': An/9/4/8AVAc/x/6AiBN/+/1B4Ae/4AGAPCCAYALB3Ab/4/6CR/1BvB2/0/xAAAH
  'my cards: cost >= 6': ASA8/4///NAZBfBEAbAi/9/4ArCJA//3/3CI+0/XAh/B/+/0AW/y/qAaBbBd/7/4
  'my cards: cost >= 7': ANAk///6/2ACAdAg/4AiAD/5AlArAp/0AIBN/W/vAl/fACAIAH/0AIAqAlA2AEAA
  'my cards: cost >= 8': ANAlAE/0/hANAwAoALAlAK/4AYA6AY/2/4A9/d/1Ai/c/+AKAFAIAJAhApAx/5AA
  'my cards: cost >= 9': AKAX/+AF/x//A1AlADAaAMADAPAsAjAJAMBO/S/nAX/h/yABAF/x/zAjAiAuAN/2
  'my cards: grapeshot': /r/YAB/+A0/z/S/W8u/4AJ/4AKC2/ZAB/yCABTAnATBIAG/7/hABCrAf/Y/X/+/z
  'my cards: gunner': ANAe/z/1/3AMAkAdAAAUACAHAPAfAWAJABAs/m/5Ag/l/y/yAI//AmAdAcAlAD/3
  'my cards: kraken': AdAcAL/y/qAFAqAYAIAt/2/3AVAmAZAEAOBC/e/4As/gAHAAAF/+/0ArAtAo/6AK
  'my cards: menace >= 1': /4AN/8/7/0/sAVAKAO/7/5/+/9/7AO/8/8/4/4/2/8/2///8/6/3APAHAUARADAA
  'my cards: menace >= 10': //AK/9/6/z/xAVAHAR/7/9/5AE/zAS/6///7/3/3/+/wAB/9/0AAANADAXAT/6//
  'my cards: menace >= 11': /4AQ/7AD/3/0ATAMAN/8///7AB/7ASABAF/9/1/8/2/3/5/4/3/8ARAIAQAWACAA
  'my cards: menace >= 12': /+AK/6/7/4/2AVAFAP/4/6/5/9/1AR/6AC/5/8/2/6/wAC/6/z/3AQADATAP/+/6
  'my cards: menace >= 13': /7AM/9/8/0/zAQALAQ/3/9AD///7ASAE/6/5/0/2/3/1AD///6/7AOABAWAR/9/6
  'my cards: menace >= 14': AAAIACAC/0/xAVAGAR/1AB/+AD/6ARAB/7/3/3/5/8/3/8/8/6/5AQAGAUAVAE/5
  'my cards: menace >= 15': /8AN/7/7/z/wATAGAN/2/8AA///5APACAF/5/1/3/3/0/6/6/4/+APAAAWAWAE/9
  'my cards: menace >= 16': /4At/3/9/f/xA/AwAO/o/+/7AA/8As/+AL/0/J/gAB/O/7ADAGAE+7/+A9A7AB/3
  'my cards: menace >= 2': /7AO/7///0/xAPAIAM/8AAADAB/5ASAA/7/4/2/5/5/x//AB/5/9APAAATAWAEAD
  'my cards: menace >= 20': AFAdACAA/6AKAcAo//AO/z/0AQAZAeAM/5Ax/f/5Ad/kAB/+AP/zAeAoAYAjAE/x
  'my cards: menace >= 24': ARAh/7AH/2ACAeAZAJAJ/9AAAXAcAlAOAPAl/q/uAY/gAG/2AEAHAsAXAhAhAJAI
  'my cards: menace >= 28': APAS/7AK/3AIAbAhAMAcAD/9AUAbAXAOABAi/s/sAX/v/8ACAE//AoAoAcAlADAI
  'my cards: menace >= 3': AAAQADAB/0/0AVAHAP/7/+ACAA/5ARAD///4/3/5/3/x/5AA/5AAAPAHAQASAA/+
  'my cards: menace >= 4': /6AO/7///0/xAXAOAR/6/4/7AD/1AT/9AE/8/6/3/5/x/7///2/9AOADATAWAA/6
  'my cards: menace >= 5': //AI/7AB/5/2ARANAS/7ACAD///2AR/9AA/6/1/5/8/x/+/8/4/4ASAAAWAR/6AB
  'my cards: menace >= 6': /7AQ/+/6/z/wAXALAP/3//ABAB/2AO/7/+/2/2/4/1/0/+/9/0//ASAHAXAUAB/+
  'my cards: menace >= 7': /+AK/7AA/1/xATAKAS/2/7AAAA/yAO/9AD/6/2/3/8/z/5/6/2/6AQACAUAT///+
  'my cards: menace >= 8': /8AI/9/5/5/yAUAMAR/2/+/5///5AT/+/9/9/3/5/3/y///7/y//AKAHARAR///5
  'my cards: menace >= 9': //ANAFAD/0/0APAIAP/9/7/6AB/5AP/8AB/9/5/2/4/4/9/+/3/9APAFAYAWAC//
  'my cards: parrot': ASBfAFAA/A/9CBBlA0AC/6/8ABBFBrABAPBD+M/D/r+Z/4AEAN/0+aAWCICMAGAC
  'my cards: powder-keg': /5+MALAFBgBO9X+FAY+N/1AG8e8490/0AB7hCYBb/KCKABAD/h/09M569O9NAH//
  'my cards: purser': //AbAH/7/t/5AqAoAS/k/4AB/x/0AmAJAQ/i/i/o/3/c/0/+AL/6+H/uAoAzAFAB
  'my cards: rats': /X/8/6AJAL/h/3/5AK/eAKAA/0/z/6/8AC/bAhAT/FAQAJ/+AEAI/g/y/7/9AI/9
  'my cards: salvo': AKAjAFAB/hAaA6AlAMAQ/4ACAKBfAuACAFBi/C/nAR/U/7/0AJAC/pAGBHBG/1/+
  'my cards: stowaway': ANBW/+/5+7/8CZBjARA5AEAFBACQBqAJ/5Cl9/+8Az+ZAH/8AY/9/eA/CWCZ/2/9
  'my cards: tag crew': /8AJAF/5/0/xAVAMAL/7/4AB///2AOAF///5/2/8/4/0ACAA/2/5APAAATAQAE/+
  'my cards: value >= 1': AfAM/9/+APAiAKAH/IAP/9/8AEBUAO//AFBAAOALAnAM///8BH/5AN/mAMALAA/9
  'my cards: value >= 2': AW/+/+/+AfAN/+/4+CAe/8/7BMCE/8/5/9CKAiAaAyAg/7/5BP/7BvBaAC/6AA/5
  'my choice': 8j/NAB/8BE9P/Q/A/MAMAF/4/1/j/NAA/4/VBwA9AHBf/5AL/QAH/x9z/F/J/6/0
  'my discard: boarders': /v/9ACAEAE/X/uAI/4/yAC/1ABAG//AIARADAWAS/eAZAA/5A2AEAEAQ/z/q/2AI
  'my discard: carpenter': AJAFAKAMAFAAAKAB/kAOAA/6ADAP/5/1/5ApABACACALALAH/8/yAp/xAJ/2/1AH
  'my discard: chart': ANAR/8/7AC/+AYAM/+AB/4/2AJAGASAC/3AK/8/4AH/9/8/8AA/0AOAaAPAdAAAO
  'my discard: cost <= -1': /v/1AA/yAN/m/0/y/1/4/9/1/6/2/sAAAC/9AZAL/iATAB/8/6/y/1/h/q/qAK/1
  'my discard: cost <= -2': /y/y/+ADAV/p/p/x/3/4AD/3/r/0/9/z////ARAM/nAVABAKAA/x/2/s/o/qAK/3
  'my discard: cost >= 1': ALAd/9/7/w/7AZAiAnAG///7/2AIAgAFAC/2/m/v/z/u/7/6AR/6//AEAcAeAC//
  'my discard: cost >= 2': ANAc//AA/s/3AgAiApABAAAB/4AHAeAC///z/n/w/3/v/4/7AVAA/+AKAbAe//AE
  'my discard: cost >= 3': AAAZ/5/6/r/9AiAjAx/8AB/6/uAHAa//AA/k/n/t/z/r/5/9Aa/3/kAEAlAgABAC
  'my discard: cost >= 4': /yAZ/2/+/8/kAjAk/uAd/+/+A5BKAWAAAHB2/y/tA6/w/+/+BN/8AOBiAhAYAFAK
  'my discard: cost >= 5': /wABAEAAAK/q/7AQ/7/iAE/1ABAZ/+/9AEARANAG/aAPAGABAx/4/0AO/6/9/8AD
  'my discard: cost >= 6': ARAL/9/2ABATAbARAP///y/3AKAjAG/8ALAn/v///8/8/4AHAFAHAD/6AXAX//AC
  'my discard: cost >= 7': AEAU//ALACACAaAJAJAU///9ALAbAZAHAAAY/k/9/6/0/+AJ/0AL/1AVAjAe/6/1
  'my discard: cost >= 8': ATAI/9///2ABAXAR/3ARAHAGAEAZANAAAIAU/l/sAC/2/3AN/6ALANASAiAQ/2/6
  'my discard: cost >= 9': AEAVAO/3ADAIAlAMADAPAC/5ALAXAZ/6ALAZ/x/0AK/2ACAFAB//AAALAXAe/7AI
  'my discard: deckhand': AIAYAJ/9ABACAaAVAUAA/8AH/6/9ANAJAP/m/4/2AB/zAFAHAF/0/PAIAVAbAB/8
  'my discard: grapeshot': AWAF/zAG/nAYAaASBK/3AH/3/I/gAV/y/9+5/4/v/i/x/6/7/L/7/e/PAQAYALAD
  'my discard: gunner': AM/7AOAH/7AD/6/4AE/7/yAE//AA/2AK/y/9ABAM/u/4AJ/1/8ADAA/7/+AEAJ/1
  'my discard: kraken': ALAXAK/4ABAHAhAT/9AG///1AQAcANAM/9AU/j/tAH/p/1/1/8/8/4AcAmAk/2/7
  'my discard: menace >= 1': AEAM/6/9AKAN/+ADAA/4/7/5/5AB//AAAE/9ANAA//AF/+AB/8/9AB/zAGALAFAF
  'my discard: menace >= 10': AOABAK/1AKALADAG/3///5/4/w/4AJABAF/7AQ/+AAAFAA/+/w/zAB/9AOAAAAAD
  'my discard: menace >= 11': AAAMAD/4AGAEABANAC/0//AF/0/3AJ/7AI/uAM/+ABAFAEAA/z/0/4/vALAK/2/+
  'my discard: menace >= 12': AN//AH/4/7AMACAF/7AC/5/0/4/6ADAB/4/xAPAH//ALAD/9/+/1AA/1APAM/4/6
  'my discard: menace >= 13': /7//ADAEABAJ/0/9/jAE/4/+AB///7AM/zASALAGABAI/9/0/5ABAo/4//AAABAM
  'my discard: menace >= 14': AG/8/3/4AGAA/0/5/gACAI/1AAAL/8AL//AdAQAHABAH/7AHAC/5An/2/4/8AJAD
  'my discard: menace >= 15': /6ABADAEAMAJ/7/z/rAKAIAFAC///x/+/2AUAHAPABARAAAD/0AFAo/tAGAB///7
  'my discard: menace >= 16': AKAAABAL//AT/4/5/6/q/+AA/y/+/2AHAF/nAZAI/5AS/9AA/5/yACAA/t/m/4/7
  'my discard: menace >= 2': ANAKAKACAGAFAGAGAE/9/8/9/2/2AJ/4/8/1AF/9/6AC/4AG/6/+///wACAA/3AD
  'my discard: menace >= 20': /7AO/5/6/0AE/2AB/3/rAK/9AOAF/yAP///9AEAH/+//AM/4AEAFACAMALAD/0//
  'my discard: menace >= 24': AAANAE/1/1ASAH/7AE/u/2/1/2/9AL/0AD/3AC/4/qAJAIABAIAD/8AFAG/zAH/y
  'my discard: menace >= 28': ANADAJ///4AA/8AKAJ/s///+AL/2/1AC/xAIACAM/1AL/0AG/0/w/+/+/9/z/5/6
  'my discard: menace >= 3': ABAH/+/7/9AMAFAH/7/z/9AA/x/8ADAA/8/1ANAH/+AE/6AC/8/8/1/7AJABAA/+
  'my discard: menace >= 4': AOAI/+/3ALAEABAGAE/7ABAE/9/2ANABAE/yAC/+/+AFAH/1/7/5/4/wAE///4AD
  'my discard: menace >= 5': AJAF/9AG/9ANALAD/9/yAD/+/xACAHAJAB/4AP//ACAIAH/7/z/3/4/zADAL/6/5
  'my discard: menace >= 6': AKAD/+/7AGALAIAN/3//AA/2/yAB/+/5AK/wAF/9AAAFAG/3/z/7/7/+AIACAHAH
  'my discard: menace >= 7': ADAGAJAGAGAMACANAF/xAGAD/xAC/9/+/6/2ALAFAEAIAF///2AE/7/6AOAE/8/8
  'my discard: menace >= 8': AJAE/4AGABAMAMAC/5/z/4/9/1/8AL//AC/6ACABAHAF/7/9/0/z/7/5AJALAEAD
  'my discard: menace >= 9': ACAJ/3/5ALAAADAHAH/6/6/4/1/5AA//AG/6AMAGAAAH/0/2/2AF/8/+AKAL/3AC
  'my discard: parrot': //APAAAJAFAB/8ABACAD/7AG/x/nAH/6AG/0//AI/6AIACAG/+/+AI/zAFAJAK/7
  'my discard: powder-keg': AiAlANAM/cARBGAx/nBu/3AGB+BpA3/7ANC++s/fC6/HAFANBH/yANDABOBU/7AP
  'my discard: purser': AL/6AJ/7ACAO/6/9AAAB/xAB/+/2/q/1/0/1AQAOAUAI/1/5/7/6AGAJ/6/yAO/7
  'my discard: rats': /x/0AE/4AB/4/r/t/5/xAF/x/x/v/6/0/4AAAcAG/wAWAL///1/5AD/l/6/0AC/4
  'my discard: round-shot': A0/w/5/6AcAn/x/j/yAj/5ACAX/v/rADAA/6AXAWARAY/9/6/V/+ABBC/t/v///7
  'my discard: rum': APAMAB/3//AGAUAFAX/w/0AD/gAKASAFAEAE/+/4/tAC/8///d/6/1+jAdAQ/+AE
  'my discard: salvo': AOABAI/+ACAU//AC/6AB/x/6/6APAIACAIAM/8///6/9AG/9//AA/3AAAPAO/+/4
  'my discard: stowaway': /x/z/0ABAR/l/0/t///jAA/9/r/T/+/1/7/ZAYAN/bAKAKAM/rAKAS/s/z/lAG/4
  'my discard: tag crew': AKAA/6AFABAEAGACAG/4AG/3/zAB/+AIAG/0AGAIAGAC/5/2/+/2/7/xAJAN/5AF
  'my discard: timber': /Y/z/5AGAd/V/t/5/Z/PAE/5AiAT/1/8AEBFAdAP/iAf/7/8AH/4AOAw/w/zAD/8
  'my discard: value >= 1': AXAE/5/9AGAMACACAF///7/8AQAJAE///4ARAIAG/9AI///6/2/6ABAbAGAC/+AB
  'my discard: value >= 2': AHAV///6/6AHAXAaAk/q/9/9/SAAAT/+/7/p/3/x/a/z/+/7/l/5/2+6AbAdAC//
  'my gold >= 1': BG/H/4/7BGBA+//GBfAV/0//+++3/GAH/+91BdA6AhBLAA/4BL/0/TC2/B/F///1
  'my gold >= 10': AGAM//AA/5//ARAOADALAAAAAJAXAOAAAAAf/w/5AX/1AAAAAJAAAAAKASATAAAA
  'my gold >= 11': AGAKAAAA/6ADAQANACAJAAAAAKARAMAAAAAW/x/7AW/2AAAAAHAAABAJARATAAAA
  'my gold >= 12': AHAFAAAA/8AEAJAHACAEAAAAAGAKAGAAAAAN/4/9AQ/6AAAAACAA//AKAJAKAAAA
  'my gold >= 13': AHAEAAAA/9AFAHAFABAFAAAAAGAIAFAAAAAM/6//AP/8AAAAACAAAAAJAHAHAAAA
  'my gold >= 14': AFADAAAA/+ADAFAEABAEAAAAADAHAEAAAAAK/7//AM/9AAAAABAAAAAFAFAGAAAA
  'my gold >= 15': ADABAAAA//ABAEADABACAAAAABAFADAAAAAG/9//AI/+AAAAABAAAAAEADAEAAAA
  'my gold >= 16': ACAAAAAAAAABABAAABAAAAAAAAADAAAAAAAF//AAAEAAAAAAAAAAAAACABACAAAA
  'my gold >= 2': Af/ZAH/+A8AO/O/eBtAg/8/6+9+V/GAD/29bBHA0BIA6/8AGB1/++PEl/G/NAK/x
  'my gold >= 3': AT/eAGACAp/+/d/ZA3AmAG/5ABAB/ZACAD/wA8AdBEA5AJAAB6AN/9ED/K/S/+/z
  'my gold >= 4': AD/lAA/9ASAS/o/nAsAOAE/1AF/+/ZAMAAA/AnAOBXAnAHAEBe/9/RBE/U/aAH//
  'my gold >= 5': AG/q/zABAd/9/j/1ABAbAK/3Ac/5/1/4APBWAoAXAoAbACAOA8/6AVA0/p/b/9/8
  'my gold >= 6': ANAFAIAC/xAWAJAOAbAF/2AEAKAeAFAAAGA2AB/xAnAB/yAOAlALAHAwALAJ/6AC
  'my gold >= 7': AGAe//AP/9AGApARAPAZAH/+ASAlAa///+BI/k/wAz/rAH/zAf/6ACApAeAk/5/2
  'my gold >= 8': ACAU//AA/w/7AjAZAIAOAAAAAQAyAaAAAABF/g/yAu/oAAAAAWAA/8AWAkAlAAAA
  'my gold >= 9': AHAR//AA/zABAdAWAJATAAAAASAoAVAAAAA3/k/0Ap/qAAAAAQAA/9AWAfAiAAAA
  'my hand: boarders': AC/9AIAPAS/s/j/8AY/V/xAB/R/r/z/3AN/wAiAX/XAM/8AEAyAFAs/H/z/rAE/+
  'my hand: carpenter': /y/9/7/7/1AB/7ABAK/y/9AGACAD/4AJ/8/t/9/4/r/8AGAGAD/6/s/2/5/9/6/w
  'my hand: chart': AJAWAK/0/mALAmAWAAAk/9//AhAPAaAJAIAh/h/3/8/gAG/5AKAI/1AnAhAd/yAA
  'my hand: cost <= -1': /q/v/9AAALAG/u/1/9AE/0ANABAVAEAGACAPAGAI/9ANAO/2AKAD/8/8/q/vAJ/v
  'my hand: cost <= -2': /v/s/3AJAP/4/1AD/5//AA///2ADAE/2/0ADAG/+ADAM/9//AB/x/+/4/s/tAFAK
  'my hand: cost >= 1': +oAKAEADAJ+oAPAG+7AB/5AN+3ANAR/4/9/eAhAF/4AL/7/3/3/+/B/yACAG/7/y
  'my hand: cost >= 2': +tAE/6AKAU+sAQAF+xAK//AB+9AfAM/y/9/mAiAS/+AW/4/3AGAF/F/lAEAVAH/2
  'my hand: cost >= 3': +7AA/6/7AK+nAJAU+rAVAE/2/BAaAOAE/0/wAeAR/+Ac/0///2/3/P/lAHAM/1//
  'my hand: cost >= 4': /P/1ALACAX/V/2Ag/4/HAJ/2+W/v/q/5AM/VAcAG+4AaAJAKAk/3/O+U/z/wAE/x
  'my hand: cost >= 5': /s/3AG/+AJ/9/+ALAI/K/z/1/mAP/4AMAOAIAJAS/lAEAHABA4/2Ak+4AI///8/y
  'my hand: cost >= 6': /s/9AL/z/1/5/9AP/7AL/0/2AQAiAO/3AKAZAA/z/9/1/1/yAK/2AH/u/8AB/8AI
  'my hand: cost >= 7': AB/7APAP/y/9AIAO/7AIAM/5/+AXAA/x/3AO/5//AL///+AB/y/0/6ALAU///x/4
  'my hand: cost >= 8': /4AIAO/y/vAEAFAG/yANAF/8ACASAT/4AHAA/0/5AR/w/5/2AL/2ADAMAUAD/9AO
  'my hand: cost >= 9': AFAN/5AOAJAOAI/4/8/5AA/3/+AHAOAI/6AG///8ABAAAF/8/3AJ/2ATAEAU/9AF
  'my hand: deckhand': /r/vAD/5AY/y/6/w/4AWALAKAI/+/vAHAEAEAUAKAQAVAD/5/5/6BA/6/2/v/4/9
  'my hand: grapeshot': /K/l/3AGAY/L/Q/H+PAtAO/4AMAu/c/z/4/9BIAlBAA/AHAA/iAH/9AS/d/UAAAF
  'my hand: gunner': /9AQAJ/y//AHALADAIADADAJAJ//AL/+ANAA/7AFAV/7ACAI/z/2/7ACATAWAOAF
  'my hand: kraken': AHAEAKAI/zANAAAI/8ADAE/2ACAF/8/4/+AA/yAB/2AIALAP/yAG//AMAT//ALAB
  'my hand: menace >= 1': /c/+AC/3AG/vAEABAQAWAJAI/7AAAJAD/2/pAVAFAAAM/5AJ/yAHAtAR/5/6AE/7
  'my hand: menace >= 10': /aAHAEAE/+/jAL/+ALAU/9ALAH/1AE/v/y/vAFACAAAN/0/0/vACAvAOAM/7/+/6
  'my hand: menace >= 11': /lAMAKAGAF/mAM/9AHAQAO/6AI/z/7/7/y//AGAEAKAOAD/9/0AHAsAX/7AH/z/+
  'my hand: menace >= 12': /gALADAJAG/xACABACAeADAHAQ/7/+AGAC/1ASAFAHAH/6AG/+//AlAP/8AE/9/v
  'my hand: menace >= 13': /1AL/7AO/4AIAeAKAS///4AM/x/5AWAKAL/w/m/6/y/r/+AJAH/1/YAAAYAY/7AB
  'my hand: menace >= 14': AIAX/5/8/q/6AF//ATAM/0/6/7ACAW/2AD/r/1/u/p/qAC/9ADAB/aATAPAP/+AK
  'my hand: menace >= 15': ABAFAK/3/6ACAY/7AOAJACAJ/zAEAO/z/1/o/4/y/2/+AHAGAFAD/nAIARAWAEAL
  'my hand: menace >= 16': /+AQ/4AFAAANAPAPABAM/2AEAEAEAIAFAAAHAB/xAV/8AFAB/5/6/0ARARAM/3/2
  'my hand: menace >= 2': /gAE/9/1AN/uAE/5AHAhAIAN/6/9ACAK/7/0AEAMAUAJ/6AG///4AwATAAAC/9/6
  'my hand: menace >= 20': AQASAM/+ABAJAUAH/2//AJ/+ACARADAEADAA/6/4AE/4AC/zAC/9AOAUAEAB//AC
  'my hand: menace >= 24': AQAPAF/2AB/6AWAS/8AMAE/4ADAE//AO/8AB/5AD///2ANANAC/yABADAOAK/7AC
  'my hand: menace >= 28': AGALAB/9/1AJABARADAA/2/8AT/9ASAA/zAS/9ADAH/0ACAF/3/4AAAIALAQ/+AF
  'my hand: menace >= 3': /bAK/4/2AG/vAJACAJAW////AG///7/zAD/4AOAMATAN///0/7//AlAJAHABAD/6
  'my hand: menace >= 4': /iAHAK/5AN/rAJAC/9ASAL/6AQABAAAC/7/8AUAKASAAAP///t/7AoAJAH/8AAAI
  'my hand: menace >= 5': /iAG/+/2/8/m/3AB/8AlAOADAI/x/+AJ/z/yAGAL/+ACAEAD/1/6AsASAIAGAI/w
  'my hand: menace >= 6': /nAKAD/3///m/+/5ARAYAA/+AC/vAAAH/3/4AMAFASAMADAC/+AJAiAV/7/1/8/7
  'my hand: menace >= 7': /j/7AK/2AA/0/7AHARAjAKAAAH/zAE/////0AGAH/+AO/0/+/1AJAvAJ/9/3AHAF
  'my hand: menace >= 8': /jAEAJALAC/2AA/7AAAPAOAGAG/5/8AK/w/3AW/+ATAOAB/8/3ADAmALAB/5/6AA
  'my hand: menace >= 9': /nAKAJAE/7/y///6AKAQAOALAR/xAC/2AF/tAL//ARAL/0AJ/u/+AtAWAJ/4/1/7
  'my hand: parrot': /6AM/0AA/6/6AiAM/+/8/2AHACAJAZ/+/0AQ/m///+/f/4AH/6AK/3/7AXAUAE//
  'my hand: powder-keg': /Y/ZANABAf/0/H/4/w+7AG/9+a+3/PAF//+YAyAX+6AiAIAB/l/2+i/S/F/L/6/z
  'my hand: purser': AHAM/1AA/4/8AFAK/8/7/9AC/0/+AEADAF/u/7/6AA/2/2ALAPAB/gAFATAJ/2AN
  'my hand: rats': /wAAAG/3AOAH/5/v//AHAE/zADAF/t/7ABADAGAQACAS/2AA/4/3/9AG/0/rAGAF
  'my hand: round-shot': 7x/VAGAFBQ8N/Q/X/yAa///6A2/K/bAF/qAXB0BaBYB1AEAE/JAE/m3Q/k/cAH/u
  'my hand: rum': +K/eAJ/3A1+z/Q+t/nBgAJ/7+//7/P/1/8+XBSA3BhBPAAAHAc/4AlB8+w+2/1/9
  'my hand: salvo': /sADAD/0AG/+/v/1/9/1/3AJAKAh/w/8AGAWAMAGAE/5AC///1AM/9/uAJAAAK/7
  'my hand: stowaway': ADAP//AA/5/+AlAXAFAWAL/8AfA3Aj/6AMBE/X/qAu/oAE/+AM/8/0ACAdAmAJ/4
  'my hand: tag crew': /bAG/3/6///2AOACAGAkAJ/5AM/3///2/5/9ANABANAK/0AO/5/3AsAX///3AJ/2
  'my hand: timber': 9l/e/4AGAn+P/Q+3AO+8/4AEA1/i/UAI/1AXBOAf+XA+AC/2/fAHAIAF+0+9AJ/v
  'my hand: value >= 1': 5o/LAF/6Bp6z/L+0/CAwAFAJ/0/t/O/4/u/vB4BlAsB1AEAE/RAF/w82/I/I/7/v
  'my hand: value >= 2': 9g/Z/4ACBH9//Y+i+hBZAF/++9Aa/H/+/q+pBgA6BlBQAEAGArAJAbBT+6+8/4/s
  'my hull >= 1': AFAIAF/6ANAAAE/3/7/+AD/6AEAAAF/7/+//AcAV/uAUAEAB/x///3AIAC/8AAAB
  'my hull >= 10': 8bAP/////x9CASAC/89x/7AA/9AEAO/0/+AW/5/39//4/9/+/z/+AtANAPAO///8
  'my hull >= 11': 9cAI/6AG/8+AAGACAZ+mAE/4+8/uAF/5/8/o/3/0+l/+ABAC/e/1Ah/qACAK///7
  'my hull >= 12': +U/+/4ABAB+wAF/8Ac+pAA/5+d/ZAG/+/6/RAF/++W/4/4AD/aAAAs+//5/+//AB
  'my hull >= 13': +5/w//AHAI/P/t/yAg+5ACAC9h+j/s/4/6+HASAH+FAIAC/6/Q/8A39o/m/4ABAE
  'my hull >= 14': /T//AEAC/2/YAM//Ai+yAA/++K+/ADAC/5+e/8/3+Z/1AF/+/Y/9A4+D/8ANAA/8
  'my hull >= 15': /YAE/8AH/5/dAK/3AX++AD/994+v/7AD/+99/9/y+V/8AB///SABA598/9AA/4/9
  'my hull >= 16': /fAJ/8AE/q/pAYANAY+/AF/2+l/KAMAF/8+R/s/z+h/oAEAE/SAABC+aAKAMAAAE
  'my hull >= 2': /lAG/9AGAF/wAJAB/+Av/4/5ASAWARAA/7AZAQAJAqALAEAD/+/9/1ADAHAM/5//
  'my hull >= 20': /uAI///6/w/4AXARAR/UAB/6/a+hAU/5AG9E/w/z/R/s/3AC/Y/3BP+1ADAZ///3
  'my hull >= 24': AFASAK/2/o/8AWAe/x/8/2///0+fAeAI/8+I/Y/o/r/XAIAJ/mAEBP/9ATAa/8/0
  'my hull >= 28': ALASAH/1/4/1AZAZ/+AP/4/1AP/SAa/9AB/r/o/3/5/pAI/9/kAKAqAWAdAs///6
  'my hull >= 3': +iAGAB/+AG+uAJ/5AAA1/5ADAUAOAE///4AQAMAHAzAIAF/3/4/4/4//AKAF/9AC
  'my hull >= 4': 9s/3/8/4AK+K/z/p//Aq///6ALAD/1ACAD/zAhAKAnAR/8/6/wAAAG/B/x/8/9/6
  'my hull >= 5': 9l/xABAAAO95/x/nAEAA/////z/y/3/3/8/xAfARADAc/+/8/l/1AB+6/u/4AG//
  'my hull >= 6': 94/r//ACAa9v/v/yAA+p/4AF/2/v/p///4/iApAO+fAbAA/4/o/7AH+m/x/r/4AB
  'my hull >= 7': +I/6/9/5AJ9//2ABAG+MAGABAb/2/9/1/9ABAXAF+FAPAE/+/9ABAN/a/3/4AF/5
  'my hull >= 8': 4k+r/7/6BU4t+b+9AS1p/6//989O+k/0/782BqBH1yBlAE//+g/2Aa8l+X+fAA/6
  'my hull >= 9': 4s/aAF/8Ai5u/Y/f/m7uAGAG/p+g/e/5/x+qAuAY7mAk/7///G/+Am+1/b/bADAC
  'my turn': ABAB/7ACAaABAI/8AA/z/6/4/8/7/+/+AFAAAiAY/0AT/8AD/1/5/0AI/7/9/5/0
  'own distance >= 1': AJAH/4/+AUAJAA/7AA/+/4/9/8/3AH//AG/2AcAV/0Ab/+/5/y/4/3ACAE/8/+/5
  'own distance >= 10': AB/7/5/7AN/7/+/6/9/7///6AB/2AH/6/8/6AdAV/5AbADAB/3/6/zAFAB/9/+/7
  'own distance >= 11': //ABAB//AM//AE/0/9/+ABAAAE/4AA/+/7/3AkAR/wAc/4/+/w/8/3/8/7AA/6/5
  'own distance >= 112': /6AYAGAI/jAEArAgAH/y/4AH/r/mAf/0AI/A/U/i/h/bAD/7AQ/+BN/pAZAw/9AA
  'own distance >= 12': AEAB/+ABANACAA/5/9/7/6/6ADADAG/6/+/9AeAT/1AV/9/4/5/8/2///+/7AE/0
  'own distance >= 128': /2AR/+AJ/1ACAnATAe/1AD/////iATAEAA/2/d/s/3/tAI/7ACAFA1/2AVAp/8/1
  'own distance >= 13': /w//AE/6AX/6AA/+/1/2///5/9/+/6/9AB/3AhAV/0AX/9///2AA/7/3/7ACABAC
  'own distance >= 14': /rAD/4ABAP/lAA/0/1/9/8/6/2/6//AD/9/xAoAP/2AcABAE/v/5/5/3/2AAAH/6
  'own distance >= 15': /sADAAAGAR/v///8/1/3/9/3/+/3AB/8AG/7AdAM/4AaAGAD/0/4AB/4/6AE///7
  'own distance >= 16': /u/6/9AGAX/0AD/+/+AC/+/4AG/7/+/4AE/5AYAM/8AZAC/4/0/+/9///3AFABAC
  'own distance >= 160': /p/qAEACAJAI/5//AJ/y/0AK/5AC/0/9AL/3AWAEAG/8/3/3AMAGAO/s/y/1AGAG
  'own distance >= 2': AFAGAA/9AXAJADAC/+///9/+AB/9AH/1AB/1AjAX/vAc/8/5/zAC/6ADAB/+AHAC
  'own distance >= 20': /C///9/7AQ/FAD/z/1AO/9AEAD/5AA/5///7AbAQAGAVAEAA/1/3///vABAEAC/z
  'own distance >= 24': +4AI/8AFAL+4AJ/2/7AWAEACAdAQAJ/3ABATAWAMAhAKAGAE/9ACAB/xABAD//AA
  'own distance >= 28': +T/6/6AFAU+Z/5/w/3/q///7AF/9/zAAAA/9AZAO/3Ac///8/0/7AE/j/z/2/9AB
  'own distance >= 3': AL/6///+APAJ/9/5/1/1/4/6AH/8/+/4AA/8AdAV/3AVAA/8/0///3AH/7/6/7AA
  'own distance >= 32': +jABABABAJ+mAC/7/5/6/6//ATAM/7/2//AJAUAL/4AP/3///zABAJ/j/9/9/6/2
  'own distance >= 4': AA/+/3ACAVAJ///3/9/2/6///+AC/8/+AC/+AfAW/xAa/9/+/5AB/9AJ/8AD///9
  'own distance >= 40': +U/5/+/4AB+LAAABAB/k/2AFAJAO///8/7AFATAH/+AIABACAJABAT/c/+ADAD/5
  'own distance >= 48': +s/7/7/+AA+fAJAJAO/k/2/3AJAEAI/1/6AMAL/8/6AB///3AN/9Aa/qAHAH/4/9
  'own distance >= 5': AF/////5AXAJAI/4/7/4/5/6AF/1ADAA/+/3AaAY/0AUABAD/y/4/2AA/7ADAB/+
  'own distance >= 56': +hAH/7AG/y+pALAHAK/4/5AE/YAFAF/9/7AHAD/1AP/+AE/9AJ/7Ad++AFAO/5/+
  'own distance >= 6': AJAC///9ASAIAH///6/9/+/6/+/6AJ/5AG//AcAO/vAYACAA/v/+/6AHAAACAH/9
  'own distance >= 64': /IAb///5/w/OAdAYAWAH/9/3+7AOATABADAK/k/wAl/nAFAAAA/4Al/AAaAcAGAA
  'own distance >= 7': AIAA/6AAARAHAE/3/5/6/6/7/+//AH/7/9/7AcAR/2Ac/6/+/4///8AHADAB///+
  'own distance >= 8': AA/7AF/4AYAE/9/6/2/1AA/8AE///9/1AG//AkAQ/uAVACAC/z/9/+AGABADAE/9
  'own distance >= 80': //Af/7/5/k/4ArAfAM/+/4AD/dALAi/9AC/k/a/kAX/ZAC/+/8/1A0/YAqAzAEAC
  'own distance >= 9': /8/+/6/9AP/+/9/4/2/6ACABAA/+///1/5/zAlAS/zAa/+/8/2AC/9///7/5AC/9
  'own distance >= 96': /6AtAEAH/g/0A6Ap/5/3/+AH/h/oAqAC/4/U/H/g/t/N/8AFAOADBG/oAnA0AE//
  'rise before slot 2 of my board <= -1': /7/7AHAJ//AFADAE/9AA/6/8/6AG/yAC/6/+ACAKASAQAGAEADAIAE/t/8/2AI/2
  'rise before slot 2 of my board >= 1': AI/5AIAHAJAMAB/+AOAM/+AC/9/8/4AJ/2AM/8/7AgAH/8AEAJ/2/tAAAE/9AI/7
  'rise before slot 2 of seat +1''s board <= -1': /yADAG/5AEAC/x/6AV/8AHACAB/3/9/1/0/j/6AKAB/7/yAB/8AG/vABAEACAJAD
  'rise before slot 2 of seat +1''s board >= 1': //AGABADADAEAPAB///tAB/8/w/5AMAF/8/y/7/7/3AH/5/0/y/zAJAEASAM///7
  'rise before slot 3 of my board <= -1': /0/5AFAJ/5/8/+/8AG/xAL/1/4AJ/8AKAN/x/+AJAMAUAF///5AM/6/1/0/v/5AK
  'rise before slot 3 of my board >= 1': /8/0//AEAIAN/8ABAAAFAEAEAP/6AGAHAKAJAC/7ADAF/7AMAFAEAJAC/+/8AAAB
  'rise before slot 3 of seat +1''s board <= -1': APAN/x/1AIAAAH/4AJAbAL/7/5AP/3AH/3/8/4AFAOAG/1ANAOAM//AKAK/7AE/8
  'rise before slot 3 of seat +1''s board >= 1': AFAD/8AD/4/z/1/8/7AF//AD/0/7/zAIAJ/yAK/9ADAG/8AIAE/2///9/4AEAFAE
  'rival distance >= 1': AI/9///5AYAEAA/+/9/8/6/6AC/6AGAAAG//AdAU/4AY/7AB/vAB/1AH/6/6/9/9
  'rival distance >= 10': ALAF/8/6ASAIAGAD/3AJ/5/3ANAAAK/8/9/+AbAK/9AM///9/6/7/5AEACAGAB/0
  'rival distance >= 11': ADAGAC//AMAJAPAB/8AG/+/7ANAMAMAA/9AAAdAMADAL/7/9/1/9/7ALANAL/8/3
  'rival distance >= 112': /eAK/8AH/x/qASAD/3+9/6/8/K+wAG/3/09Y/u/6+u/uAEAB/zACBL+9AIAW/7/4
  'rival distance >= 12': ANAMAE/+AOADAPAAACAP/9ABARAFAI/8/5AGAZAEACAO/////9AB/6ANALAO/9/+
  'rival distance >= 128': ACAQ/5AB/vACAdARAG/g/7///0+PAT/2/69h/g/z/V/w/7/0/3//BG/vAkAhAHAN
  'rival distance >= 13': ARAIAFACAJAIAPAE/6AQ/5/4AQANAH/8/+AQANAEAOAM/9/7/7AA/3AXAQAOAG/3
  'rival distance >= 14': AHAO/7/9ALADAPAB/8Ac/3AAATAJAI/2AEAJAOABAPAMADAB/3AD/6ASAKAK/4/+
  'rival distance >= 15': AIAP/9AAACAEARAB//AX/3/9ASAQAN/6ABARARAKAaAM//AD/6/3/4AZAOAQAD/7
  'rival distance >= 16': ASASAC/9AFAIAPAH/+AjAC/8AZAMASADAFAUAJACAfAM/6/+/9/7/4AWAJAK///7
  'rival distance >= 160': /3AH/4/7ACACAIAM/2///3/7ANAB/8AB/zAL/0/wACAMAF/2/9/8AMAK/8/3//AC
  'rival distance >= 192': AMAC/6AFAD/0///zAJAD/yAE/2/7/w/x/z/3AR/z/+/+/4/3ANAN/2/8/2/0AE/8
  'rival distance >= 2': AGAG/8ACAUAJ/+/9/9/8/6/8/9/3AF/4/8/0AdAN/xAV/4/8/xAA/zADAFACAF/9
  'rival distance >= 20': APAa/+AD/0AIAdAP/9A8/3AFApAlAb/1//AvAD/8A5//AB/4AIAC/0AiAaAVAGAA
  'rival distance >= 24': /4AS/6/6/1/3AbAM/9At/6/6AXAaAa/4ACAmAG/+A+/9/+/8AO/6/8AJAaAW///1
  'rival distance >= 28': /oAV/9/9/9/vATASACAgAA/5AJAnAXAA//Ah///8Ao/2/5/9AC/2/1/8ATAZ/9/2
  'rival distance >= 3': AIAEAC/7ARAA/8/8/2/3/6AE/9/4/+/2///1AkAV/2AaADAA/2/1/0AD/7AB/+/4
  'rival distance >= 32': /UAKAAAE/1/cAVAPAIABAB/3//AjARACADAb/8/+AN/6AF/9AE/2/6/pAVAWAC/9
  'rival distance >= 4': AAAIAAAGAPAGAA/4/6/6/3ACAH/8/8ADAA/+AcAP/yAe/7/3/6/8/1AG/7ADAB/0
  'rival distance >= 40': +8AMAF/4/5/DAOAbAN/WAE/6//ANAL///9AQ///6/eAA/3/2ADAB/6/sATAS/4/9
  'rival distance >= 48': +MAP///6/0+TAUANAK/K/6AG/8APAQAD/+Aa/1/4+6/t/6/5AJ/+/+/fAUAbAC//
  'rival distance >= 5': /+AFAA/4AVAG///4/2/1AE/6AI/7AH/1/9ADAaAS/7AbAD/+/z/4/1AG/9/6/5AC
  'rival distance >= 56': +fAd/9AF/l+lAoAkAg/LAF/8/3AcAj/6ACAk/l/p+3/mAB//AP/+AL/0AdAj/4/+
  'rival distance >= 6': /+AGAA/6AOADAJAA/4/3AB/3AGADAH/2/3ADAiAS/4AZ/4AE/x/6/6AC///8/7/8
  'rival distance >= 64': +GAVAA///u+GAgAYAp+6/8AF/TAPAX/9ABAR/k/g+//hAC/3AX/6AY/AAeAf/5/3
  'rival distance >= 7': ALAAABAGAQAJAJ/7/2AB/9ABAGAAAG/3/8/7AgAL//AXAG/+/xAB//AEAH/+AD/9
  'rival distance >= 8': AJAG/2//ARAGAB/8AAAF/7/4ABAF///6ACAHAYAO/2AV/+/+/5/1/5AHAD/9/+/3
  'rival distance >= 80': +WAM/4/8/s+oAOAMAb+u///3/P/pAT/6/9/W/s/x/r/s/7AFAK/8Ao+gAGAWAF/1
  'rival distance >= 9': ADAJ/+AAAMAIAD/6/8AGAAAAAHAEAD/4ACAAAfASACAWAG/+/4/2/8AMACAB/4/9
  'rival distance >= 96': ++AFAG/6/x/PAYANAJ+m/3AC/M/GAR/7/++L/o/z+7/o/9/+/+/0A6+tAQAR///6
  'seat +1''s board: carpenter': /JAg//AD/x/cAnAfAY/2/+/2/8AJAlAGAF/0/c/v/w/l/5AA/6/6/7/+AnAq/9/5
  'seat +1''s board: cost >= 1': /aAB/4/+AJ/Y/+ADAO/4/9/2/6/8AD/9AH/d/+AJ/qAE/6AC/2/4/1/1AIAMAEAB
  'seat +1''s board: cost >= 2': /d/9///+AE/XAAALAI/4AD///5/zAJAH/8/o/9/+/m/9/5AE/tAC/9/9ADAL/3/6
  'seat +1''s board: cost >= 3': AS/cALAJAo///I/P/s/zAN/2AB/u/Q/2AC/lAwAd/tAo/7/1AAAAAEAB/D++/2/4
  'seat +1''s board: cost >= 4': AiAA/7/3AMABAN/8/9ACAM/y/7ABAH/5/1AdAB/7ABAF/4/xAH/z/+ASAIAQAJAB
  'seat +1''s board: cost >= 5': AhAJ/3AIAJAXAGAPARALAL/0AEAJ/5/9/5AO/5AJAC/z/0ANAH/z/vAT/7AJ/y/8
  'seat +1''s board: deckhand': BFAL/+AB/9A4ABAWAR/nAE/2/5/1AO/+/8AgAFAC/4AG/9/1Ac///8ALAFAS/6AB
  'seat +1''s board: gunner': Ab/8/5/3/3AZAEAGADAO/4/6AAAPAPABACAL/1AEAC/7/8ADAK/9/wAW/9AD/8/y
  'seat +1''s board: menace >= 1': AVACAF/9AMAQAFAWAd/X/9AA/v/z/+AEAIAGAO/+/wAKAD/2AO/2/8/0AMANAEAF
  'seat +1''s board: menace >= 10': AZAC///6ADAOAHAWAh/f/9///x/0AC/9AJAFASAA/pAN/8/6AN/+/6/5AJAEAEAL
  'seat +1''s board: menace >= 11': AcAB/+AFALAX//ATAe/g/8/8/x/vAG/9ABAGAOAC/wAL/6AAAMAB/+/9AIAFAFAC
  'seat +1''s board: menace >= 12': AZADACAAAJAUAGATAi/X/3AB/y/3AE/9ABAAAPAB/qAN/6/+AP/3/6/5AJAN/6AD
  'seat +1''s board: menace >= 13': /aAKAA/7AH/XAEAKAK/0AD/+/9/wAK/8AG/fAGAF/gAH/8/3/w/4/z/6ANAA/6/9
  'seat +1''s board: menace >= 14': /WAKAHAEAL/YAHAEAK/6AD/5AD/4AGAFAA/nAE/9/fAA/9AC/1/z/+/3ACAH/4/9
  'seat +1''s board: menace >= 15': /UAB/6/5AD/cAIACAI/0/0AEAE/5AG/5AA/pAKAD/pAD/+/1/x/z/2/6ABAE/+AF
  'seat +1''s board: menace >= 16': AA/l/4AKAeAK/K/g/m/x/6/6/6/i/Y/6/s/pA6AX/0Ay/6AIAB/xAEAF/O/CAH/0
  'seat +1''s board: menace >= 2': AaAHAG/9AKAVAEAWAh/f/9///1/zAD/6/+AFARAG/vAIAAACAP/+/8/4ANAJ/6AH
  'seat +1''s board: menace >= 20': Aa///3/5AGAA/9/5/9AQ/zANAOAKAP/7/0AP/xAHACAD//ABAK/5/0AUAH/6/0/z
  'seat +1''s board: menace >= 24': ARAGAC/8/0AG/9AHANAE//AGABAPAGAC/8AR/+AH/3/7ADAOAE/xACASACAQ/1AA
  'seat +1''s board: menace >= 28': AO/2AN/+AGAa/5APANAG/6AAAOAM/5AGAHAP/0/8/2/5AN/z/6/+//AgATAQ/7AH
  'seat +1''s board: menace >= 3': AXACAB/+AIAPAGAWAe/g/5/7/y/vAGADACAEARAG/xAJ/5/9AL/8/7/0AHAG////
  'seat +1''s board: menace >= 4': AcAGACAGAHAZAFAVAe/g/9AB/z/yAI/9AHAEAOAD/uAK/5/1AS/3/9//AIAE/8AK
  'seat +1''s board: menace >= 5': ARABAE//AEAWADASAd/d/7/6/y/z/9/+AGAFAOAG/sAH/9/3AP/8/8/8AGAD/7AA
  'seat +1''s board: menace >= 6': AVACAAADAFARAAAUAc/a/2AC/w/4/9/7/8AEAQAG/tAKAC/6APABAC/+AMAL//AB
  'seat +1''s board: menace >= 7': AUAB/+//AGAWADASAg/a///4/y/vAFAD/+AAAUAG/vAL/8//AP/8/7//ALAKACAK
  'seat +1''s board: menace >= 8': AVAD/7AFALASADAWAe/c/3/9/1/2AH/5AFACATAB/xAG/5/2AM/2/7/1AGAHAE//
  'seat +1''s board: menace >= 9': AVABAA/8AGARABAXAa/e/+AC/x/2AD///9ABAOAC/uAHAD/8AN/6/6//AGAH/9//
  'seat +1''s board: purser': ///VAF/6Al/6/E/Q/k/4AH/6/1/e/U/7/t/VA7Aj/9A2/4/3/+/6AL/n+9/FAD/2
  'seat +1''s board: tag crew': ASABAD/9AJAVAEASAg/g/1AD/u/vAF///9AEAQAC/mAL//ABAP/7/+/7AJAE/9AF
  'seat +1''s board: value >= 1': ATAD///9ABAVAAAWAg/Y/9/4/w/xAE/5/+/+ATAG/qAO////AP/7/9/7ANAL/9AA
  'seat +1''s board: value >= 2': /FALAI/7AE/Z//AIAK/3/+AD/1/w/8/6AB/ZADAC/uAD/8/3/s/8/6/uAMADAAAA
  'seat +1''s cards: boarders': /ZBb/3/9+1/eCSB1BW+gAEAG+cBGBu/8/5+3+K+6+T+hAC/9/xAGAJ/aCZCZAE//
  'seat +1''s cards: carpenter': /yAj/////s/3AwAkAoAD/6//AQ//AqABANAF/i/tAE/m/5/6///7AXAJAnAs/7/9
  'seat +1''s cards: chart': +j/ZAF//Ai/V/V/U/x+9/+/8/MAv/SAI/j/1AhAZ/ZAZAK/4/p/3/m/C/W/kAC/6
  'seat +1''s cards: cost <= -1': /1ASAK/8AH/sAaAO/lAc/6AIAWAHAVABADAXAAAAAd/w/zAA/yAAATAIAYATAF/5
  'seat +1''s cards: cost <= -2': /1ATAD/8/5/vAWAQ/yAjAD/2ASAFAdAH/3AN/z/7AZ/4ADAH/3/0AFARAfAP/6AG
  'seat +1''s cards: cost >= 1': Ad/0/8/+A9Ah/z/7AF/5//AB/8/n/4/8/8/jBLA8/0BE/+/7/4/694AE/5/x/+/3
  'seat +1''s cards: cost >= 2': Ae/5/6/+A9Af/y/9AF/6//AA/9/p/3/8/5/iBKA+/zBD///6/4/594AH/6/y/9/2
  'seat +1''s cards: cost >= 3': Ar/l/9/+BMAs/e/q/s/0AAAA/3/f/g/9/v/ZBfBO/uBWAB/4/2/89JAC/p/n/8/3
  'seat +1''s cards: cost >= 4': CuAe/5ABASCaAvA+A6BF/7ACAdCMAr///xBkAWANBMAQ//ABAj/7EABjA0Ay///x
  'seat +1''s cards: cost >= 5': /MAgAAAE/5/ZA0A5Bb9qAJAE99/AApAC/z82/t/38//v/9/3/eACAT+oA7A+///u
  'seat +1''s cards: cost >= 6': /x/UAEAEA8/6+l/F/6/lACAF/p+G++/3/7+LB8BC/PBUAB/0/z/0AZ/e+m+b/6AB
  'seat +1''s cards: cost >= 7': /p/Z/z/3Ad/s/R/c/8/cAPAF/y/d/TAFAE/QAwAU/eAvAF/8/yANAA/j/X/HAGAK
  'seat +1''s cards: cost >= 8': /e/YAEAHAO/r/X/e/7/d/1/+/e/m/UAF/3/MA7Af/rAa/2AK/yABAB/i/P/JAAAD
  'seat +1''s cards: cost >= 9': /x/rAF/4Ah/q/e/t/x/d/9/2/p/Y/XAMAJ/EAtAW/fAkAMAN/1/3AA/a/W/IAM//
  'seat +1''s cards: grapeshot': /uAr/1AFAM/aAwAf/n/l/0/5AC9oAp/3AP+h//AC/GAIAC/9/NAA3H/tAqAh/6AA
  'seat +1''s cards: gunner': /p/mAH/1AW/3/X/hAJ/RAD/7/s/N/r/6/6/FA2AQ/UAp/1/9/o/5/h/a/d/UAF/0
  'seat +1''s cards: kraken': /w/YAK/yAg/v/Z/oAE/S/3AM/z/c/l/1AB/GAwAJ/pAe/7/4/+AN/u/X/K/LAF/0
  'seat +1''s cards: menace >= 1': /4/8/9/5Aa/4ABAAARAAAB/+AG/6ABABAB/9AcAP/5AZAC/9/7//AeAEAA///7/0
  'seat +1''s cards: menace >= 10': /w/+AA/7Aa/2/9/+AR///8/5AC/9/8/2/9/9AfAR/6AX/7/+AB/6AjAFADAA/7/8
  'seat +1''s cards: menace >= 11': /z/8AB/+AV/1AC/9AR/9/9/8AF/4/7/4/8/9AaAT//Ac/8/3///5AeAG//AAAB/7
  'seat +1''s cards: menace >= 12': /wAA/8ABAS/v///6AW//AAADAA/5/8/3/8ADAfAPABAdAE/4AC/3AmAEAAAAAB/1
  'seat +1''s cards: menace >= 13': /2ABAF/8AZ/0AAACAUABAC/7AHAB/7/3/5/9AfAO/5AaAC/4/7/9AhAI//ABAD/3
  'seat +1''s cards: menace >= 14': /4/7ADACAX/0ABAAAXABADAAAG/5ABABAB//AkAOABAWAB/+/9/9AfAH//ABAE/z
  'seat +1''s cards: menace >= 15': /2/8//ABAV/zAB//AbABAD/8AB/+///4/+AAAgAQ/8AW/////+/8AgAH/+/8///0
  'seat +1''s cards: menace >= 16': AE/KAF/4A//8+o/F/m/8AAAH/6AB+7AB/vAHBdA0ACBN///2/3AEAf//+1+t///x
  'seat +1''s cards: menace >= 2': /2ABABABAY/0AB/7Ab/3ACAEAF/8/+/6/9/+AjAO/4Ad/8/6/6/5AjAH/7AB/7/3
  'seat +1''s cards: menace >= 20': /v/r/8/+AV/8/g/kAS/YAN/1/a/I/bAK/4/EA4AM/QAk/4/7/yAI/v/f/X/j/7/0
  'seat +1''s cards: menace >= 24': /p/nADAFAfAF/T/pAI/Q///9/p/G/h/4/+/BAuAR/OApAJAH/yAK/r/d/X/Z/2AB
  'seat +1''s cards: menace >= 28': /w/sABACAg/3/P/vAR/b/6AJ/l/G/b/z/2/EAnAb/SAn/6AH/rAK/n/a/S/Y/4/2
  'seat +1''s cards: menace >= 3': /x/7/7ADAa/2AC/8Aa/+AB/7AF/4AAAB/3/7AhAT/5AY/6/4/9/9AnAH/6/9///3
  'seat +1''s cards: menace >= 4': /0ABACAAAb/2ABABAS/5/6/+AD/7/+/5/4//AcAT/+AX///+///7AnAG/7AAAE/6
  'seat +1''s cards: menace >= 5': /2ABAFAEAY/x/+ACAX/7/6ADAGAB/7/3AB/9AaATAAAZAAABAC/9AlAH/+AA/9/4
  'seat +1''s cards: menace >= 6': /3/+/9ACAX/4ABACAW/9//ADAD//AB/5ABABAjAQ/4AZ///9AA/6AfAE//AB/8/1
  'seat +1''s cards: menace >= 7': /2/+AA/8AW/0AD/+AX/9AC//AA/6AA/9/7/8AcARACAXAA/9/7/7AkADADAA/9/z
  'seat +1''s cards: menace >= 8': /4AB/8//AU/v///6AV/8AB/8AA/7AA/3/7ADAeAT/8AWAAAB/5/7AjADAA/+/+/8
  'seat +1''s cards: menace >= 9': /4/9AEACAW/0AA/9AR/+AC/8AI/+AB/4/+//AaAT/4AX/9/6/8/5AfAD//AB/+/2
  'seat +1''s cards: parrot': /I+G/9ACBn/c9O+H/S/iAA/7/k+490AB/y+4CxBY/4CNAB/4AM/5BD/S9Q9IAAAE
  'seat +1''s cards: powder-keg': E+B6/2AG/ID3CRCYAUD4/8/8C1ETCMAN/9FM+b/LER+t/7/7BfAJDaEKCfCp/9/3
  'seat +1''s cards: purser': ///UADAJAn/7/K/P/ZALAGAJAOAo/MAF/tAuBUAsAeA/AAAI/9//A8AK+++1AH/1
  'seat +1''s cards: rats': /rAX/6ACAG/7AcAX/lAgAFAGAXAHATAK/5AU/4/3AR///5AA/p/zAUAUAYAaAEAF
  'seat +1''s cards: salvo': AI/ZADAFArAD+3/e/1/3AI/8AB+f/XAGAK+mBWAk/cBH//AF/1/8Ai/z+8+yAL/2
  'seat +1''s cards: stowaway': +G+c/8/3Bw+h9e+U/m+XAIAB+s9Y98/9/x8xCyBi9+CdAI///OABAl999e9S/7/7
  'seat +1''s cards: tag crew': /z/7/7ABAa/uAB/+Ab/3//AAAB/6/7/4/4/9AkAN/6Ab/6/3AA/2AlACAC///6/y
  'seat +1''s cards: value >= 1': Ae/1/5/9BAAh/0/7AF/5/9/9/9/n/z/6/6/kBPA8/0BFAB/9/5/+94AI/5/y/8/2
  'seat +1''s cards: value >= 2': /BAJ/9/9Af/GAGAEAT+0AB/+/E9+AD/5AA91AqAb+UAgAA/7/L/67A/DAHAE///6
  'seat +1''s discard: boarders': AU//AJAGAKAcAC/6/TAeAF/5AS/P/2/z/y/4ARANASANAMAL/aAC/KAW/0//ALAG
  'seat +1''s discard: carpenter': AWAIAJ/+ADAGADAN/6AGAH///5/5AJ/8AP/gAE/3/+/9/2/3AOAC/g/nAUACAGAG
  'seat +1''s discard: chart': AC//ABALAL///3/9AG/5ABAGAF/6/4AF/9/3AN/5//AB/5ADAHABAI/4AC//AJAQ
  'seat +1''s discard: cost <= -1': /zAK/3/6/3ADANAM/z/0/5/zAAADAN/3/8AR/2AL/6ACABAMAC/7ALAGAHAMAAAJ
  'seat +1''s discard: cost <= -2': /7ALAO/zAK/yASAGAH/7AF/4AQAHAE/2AIAO/6AG/7/9/3/8/+AC/+AQANAR/2/0
  'seat +1''s discard: cost >= 1': /o/v/8AAAq/j/t/3/8//AAAGAH/w/q/1/+AEAyAh/yAwAF/6/fAABIAA/u/q/5/9
  'seat +1''s discard: cost >= 2': /p/1ADAEAm/q/o/4/2AAAFAGAM/5/vAC/+AEA2Af/yA2AF/6/bAEBB///u/w/9/7
  'seat +1''s discard: cost >= 3': /k/wAAAFAy/d/r/3/5AC/9ADAU/4/v/+/4AOA1Aq/3A4/5/3/a/5BoAO/v/q/+/1
  'seat +1''s discard: cost >= 4': +H/X/4/4Au+T/N/Y/p+rAGAA/g+P/RAG/3+FBNAr+LBG/4/8/P/6+Z+n/W/LABAE
  'seat +1''s discard: cost >= 5': AU/5/+AAAJAf/9/x/XAm/7AEAh/E/9/8/8/yAfAVAVAOAB/+/g/2/BAUAEAH/3AB
  'seat +1''s discard: cost >= 6': /4/wAKAAAO/5/q/+/6/r/3AM/2/s/x/7AH/qAnAJ/+Af/9/5/2ALAH/8/q/1/3/1
  'seat +1''s discard: cost >= 7': /3/x/3ALAL/6/l/5AM/8AE/y/6/9/4/5/9/mAU/6ADANAD/5/5ABAD/o/r/qAM/2
  'seat +1''s discard: cost >= 8': /6ABAAAKAS/7/o/5AB/r/8AP/0AA/z/zAC/lAG/7/zAB/+AD/2AJ/1/+/w/o/9/2
  'seat +1''s discard: cost >= 9': /zAC/0/2AAAF/v/4/3/s/3/z/9/w/xAGAH/nAeANAFAXACADAGAN///w/l/7/y/1
  'seat +1''s discard: deckhand': /w/+/7/6AMAM/r/+/tAFAM/7AR/0/x/0/yAOAcAHACAe/6AE/x/2AyAI/4/u/7/z
  'seat +1''s discard: grapeshot': A4AI/4/7APA8ABAHAJAe/4AEApAw/5/6/+BIAaAEAoAUAK/5AGAHDNAt/+/5/6/2
  'seat +1''s discard: gunner': AHAM/3AF/8AU/+///6ADAGALANAKAQ/2/5AHAH/5ABAAAH/5/5ALACAM/9ACAD/0
  'seat +1''s discard: kraken': /+/2/5AGAM/6/j/0/6/t//AK/u/2/u/0AA/tATAH/+AJ/2AP/4/1AC/u/6/p/3/6
  'seat +1''s discard: menace >= 1': AM//AH/8AAALAGAF/sAOAI/9ASAG/7ACAFAOAS/+AIAT/4ADAA/8/+ABAKAJAE/y
  'seat +1''s discard: menace >= 10': AOAH/5AAAAAHAEAI/yAR/+AIASADAHAF/3ATAV/8AGAR/3AJAGAAAAAD//AFAD/3
  'seat +1''s discard: menace >= 11': APAK/4AAANAVAB///0AD/4/3ADAKAEAHABALAN/8ABAT/4AFAEAA/5AGACAL/6AC
  'seat +1''s discard: menace >= 12': AOAI/+/1ARAO//AC/uAKAC/6ALAHAHAG/5AOARABADAIAA/3ALABAEANAIAEAE/x
  'seat +1''s discard: menace >= 13': AUABABABABANARAUAA/+AA/1/0AAAKADAI/2AFAFALAIAB/7AOAJ/V/6ARAPALAI
  'seat +1''s discard: menace >= 14': AKADAK/6AKARAYAS/4AIAE/7AFAEAM/1AH/u/+/7AQ/7AF/zAN/7/M/wALAN/8AB
  'seat +1''s discard: menace >= 15': AKAI/4/3/2ANAEAKAEAF/6/9AAACAJAJAF/zAF/9AO/6AGAEANAJ/R/8AOAMACAA
  'seat +1''s discard: menace >= 16': AXAQAHAI/3AJASAXAJATAB/1AFAYAU/7AEAa/1AFAS/vAAAHAA/3/9AUALAO/3AC
  'seat +1''s discard: menace >= 2': AI/9/8AAAOAPAEAG/qAJ/+/9AEAMAH//AAAPAHAMAAAKAG/4AFADABAD///+AH/2
  'seat +1''s discard: menace >= 20': AMAMAD/7AEANAKAA/6AF/x//ALAPAP/7/0AUABAGANAGAL///6AE/4/5AJAH/9/1
  'seat +1''s discard: menace >= 24': AQAB/6/6/8AQACALAEAP/xAPALABAB/4AMAPAB/9/8/3AI/6ALAE/2/6/7AP/1/5
  'seat +1''s discard: menace >= 28': ALAH/6/+ABAKAGALAHANAKAHAAASAF/zAEASAHACAI/0AEAOAF//AAAAARAHADAD
  'seat +1''s discard: menace >= 3': ANAD/+/8ALAKACAD/wAM/8/4ADAMAJ/+/8ALAJACADAUAAACAE/7/8AMAG/+AA//
  'seat +1''s discard: menace >= 4': AGAH/1/4ANAGABAO/0ALAG/2ASAOAD/0AIAOAJAGABAU/4ADAB/1AHAAAGAB/+/5
  'seat +1''s discard: menace >= 5': AP/7/6AGASAKAEAF/qAN/6/3AOAE/6/1/4AUAWACAAAU/6AHAE///6AEAIAKAC/5
  'seat +1''s discard: menace >= 6': AMAD/7AIARAI//AD/vAF//AIAOAKAGAD/6AUAL/+/7AT/8AJ/+/3/+AIAKAI/+/2
  'seat +1''s discard: menace >= 7': APAH/6/2ADANACAF/tALAK/2ASAG/6/z/5AVAIAM/9AJAH/4/7/6AAALAIAF/7AD
  'seat +1''s discard: menace >= 8': APAEAAAIAQAVAJ///0AQAFAAAN///7/1//ANAMAG/7ATAH/7AA///+AL/+AI/3/1
  'seat +1''s discard: menace >= 9': AO/7/3AHACAOAIAG/yAHACAAAEAOAIAG/1ASAPADAAATAKAAACABAEABAGAJAB/z
  'seat +1''s discard: parrot': AC/7AG/zAN/7/5/x//AEAI/0AKAR/8AG/5AVAL/+APAS/8ACAC/+/5AE/5/s/7/7
  'seat +1''s discard: powder-keg': 9F/L/zADAo9O+q/J/79UAPAG+d+F+u/+AO8rBgAw9LBIANAO/m/y/M9f+l+W/3AH
  'seat +1''s discard: purser': /8//AJ/5/5/4ANAGAEAH/8AJ/8AdAP/6/9AU/0AIAe//AH/4ACAMACAMAKALAF/w
  'seat +1''s discard: rats': /3AD/1/0AG/zAAAL/0AB/zAJAK/+AC/2/6APABAIAC//AI/z//ACAFAFAUAX/9AK
  'seat +1''s discard: round-shot': +wAh/9AC/w+tAqArAo+//9AA/uAFAp/8AC/4/l/j/N/xAD/7AM/5/7/kAgArAA/8
  'seat +1''s discard: rum': A8/9/1/2AcA+/v/5/dApAHACAo/+/8/5/+/vAlASAvAf/2AHAeAG/nA1/z/3/2AA
  'seat +1''s discard: salvo': AI/vAB/5/8/4/0/3/+/0/5ANAG/u/w/3AG/wAjAO//AL/+/5AC/2ANAD/8/5AB/5
  'seat +1''s discard: stowaway': AHAVAG/8/sAAAdAOAK/3/zAEAbAtAV/1/5Ai/l/4AK/rABAIAM/3/zAUAmAdADAH
  'seat +1''s discard: tag crew': AT/7ADABAKAJADAH/0AGAG/4ACAI/7/4/6AQALAIAJALAB/7/7/8AKADAKAJ/4/z
  'seat +1''s discard: timber': ApAX/5/8/0AxAbAVAiAY///7+rAGAX/3AI++/q/zAu/w/3AHAI/++z/JAaAT/+AA
  'seat +1''s discard: value >= 1': /qAL/+/5AR/0ALAMAM/4/4/6/y/4AJ/7AA/sAPAI/4AP/+/5AS/5/7/xAIAHAAAA
  'seat +1''s discard: value >= 2': BL/x/9/5AdBN/w///XBJAC/5BA/+/5/8/6APAwAaA6ArACACAKADAwBG/5/yAF/9
  'seat +1''s gold >= 1': +5BL/zAH/m+qBYA/AX+X/6ACBEBnBPAM/7Cd/K/p+v/MAKAIAP/xAxBIBYBNALAO
  'seat +1''s gold >= 10': /5/yAAAAAK/8/p/v/8/5AAAA/1/x/sAAAA/tAYAJ/xATAAAA/+AA///1/n/mAAAA
  'seat +1''s gold >= 11': /6/0AAAAAI/7/t/y/+/6AAAA/2/1/vAAAA/wASAG/1APAAAA/+AAAA/1/s/rAAAA
  'seat +1''s gold >= 12': /6/5AAAAAF/8/z/3///7AAAA/4/2/2AAAA/yAOAD/5AJAAAA//AAAA/3/x/xAAAA
  'seat +1''s gold >= 13': /9/6AAAAAE/+/2/5///6AAAA/5/6/5AAAA/1AKAE/5AHAAAA//AAAA/6/1/1AAAA
  'seat +1''s gold >= 14': /8/7AAAAAD/+/4/6AA/7AAAA/6/6/6AAAA/3AHAD/4AFAAAA//AAAA/6/4/4AAAA
  'seat +1''s gold >= 15': /+/9AAAAAC///8/9AA/9AAAA/8/8/9AAAA/7AEAC/7ADAAAA//AAAA/9/7/8AAAA
  'seat +1''s gold >= 16': ////AAAAAB///+//AA/+AAAA/+/9/+AAAA/9ACAB/9ACAAAA//AAAA/+/+/+AAAA
  'seat +1''s gold >= 2': 95AWAA/7AA+FAsAq/99T/8AIAoBqAqACAICg/n/79V/1AM//AB/wBGAgA3AqAEAH
  'seat +1''s gold >= 3': +RAO/0/3AD+fAdAgAF9zAGAK+u/+AY/3/x/h/o/y9d/tAGAK/mAH+U/IAkAZ/7/x
  'seat +1''s gold >= 4': /9AUAHANAD/3AMAY/8/j/3AO/OAPASANAF/G/+AA/4/1AN/1/rAD/W/4AiAX/3AG
  'seat +1''s gold >= 5': /+/3/1/yAA/s/yAN/8/b/6/1/i/jAB///7+kAOAH/3APALAN/vAF/X/s/+/+/7/0
  'seat +1''s gold >= 6': AG/iAHABAk/v/a/vAF/q/2/5/g/K/bAC/1+8A8AW/wAj/2AI/6/6/z/1/f/LAFAN
  'seat +1''s gold >= 7': /u/c//AAAf/2/H/a/4/gAAAA/j/E/WAAAA+0A/Ab/iAwAAAA/1AA/9/m/F/AAAAA
  'seat +1''s gold >= 8': /v/gAAAAAc/3/O/c/4/pAAAA/m/M/YAAAA/BA2AZ/rArAAAA/5AA/+/h/M/JAAAA
  'seat +1''s gold >= 9': /y/pAAAAAT/5/X/j/5/sAAAA/r/c/eAAAA/SArAQ/lAgAAAA/6AA/+/p/U/TAAAA
  'seat +1''s hull >= 1': AIAIACAEAN////AA/3/+AC/5AG/1AG/5AH/6AfAQ/tAc/+AE/v/4/4AH///6///5
  'seat +1''s hull >= 10': ARA1AA/7/M/9BIA1Ar+DAD/8/XAfA8/1AAAE+9/G+o+4/7AEAG/6Ar+qA9BA/6AE
  'seat +1''s hull >= 11': AFAu/7AD/KAAA7AyAn+lAD/4+dAaAyACAE/u/H/L/Y/I/4/3AC/2As97A3BG/6/5
  'seat +1''s hull >= 12': AFAnAF/7/Q/9A3A1Ar/HACAF+SANAr/8AB/X/F/Q/g/O/+/5AC/8A3+JAvA8/4AI
  'seat +1''s hull >= 13': /9A7AAAB+9/wBOA+Ag/g/5AF+cAtA8AC/9AA+2/M/2/B/7/1AF//A++MBIBM/6AC
  'seat +1''s hull >= 14': /zAqAFAG/M/zA6AuAY/cAF/3+sAJA1AFAF/I/K/R/9/FAI/7AQ/0A890A3A8AF/2
  'seat +1''s hull >= 15': /yAiAJAA/L/yA5AkAK/V/8/5+xAHA3/9AB+9/H/R/e/N///8AF/3A0+UApA3ADAD
  'seat +1''s hull >= 16': /wAa/3AG/a/vAmASAE/V/8/8+8/rAVAC/79//f/h/T/e/2ACAEAFAx+mAaAgAG/2
  'seat +1''s hull >= 2': 8sA0AD/5/R89A9APAFDA/5/7BdBhA4AC/4Bs/O/RC0/MAB/2/9/7//AAAxA8AAAC
  'seat +1''s hull >= 20': /fADAIAH/p/0AUAJ/3/b/3/9/H/AAH/3AG9o/1/0+7/l/9AF/8/8BC+6AHAS/2AF
  'seat +1''s hull >= 24': /t/n/7AFAN/3/h/d/h/f/7AK/O9v/n/7/89WAOAJ/QAS/9AH/x/+AL/h/U/n/8/y
  'seat +1''s hull >= 28': /j/f/zAKAL/4/S/U/3/YAE/1/c+r/bAK/4++AfAC/8APAG///rAHAR/V/J/h/4/x
  'seat +1''s hull >= 3': 5pCr/7AA9Z6GDPBnAZJA/4/3EwEqC9/9/9Fq8v9aJE84AC/2A5/7AGAoDBDH/+AB
  'seat +1''s hull >= 4': 7zBH/+/8+473BQBKAbAiABACA/BcBI/5AIB6+s/FAy+uAE/2AQ/+AD+oBLBW/6//
  'seat +1''s hull >= 5': 9qA2/////R9RA/BHAj9aACAAATAyA5/7ADA7/B/P+N/C/5/9ASACAV/LA8BC/4//
  'seat +1''s hull >= 6': +6Bn/6AF+W+kCBBwAw/K/2/4A4CEB0/8AJCs+O+g/x+Q/4ABBVACAWAlB2CA/+AD
  'seat +1''s hull >= 7': /lBLABAA+w/UBZBiAz9//9AF/7BZBR/3AGBf+h+4+l+o//AFBD/7AZAEBcBj/4AC
  'seat +1''s hull >= 8': ALBkAGAA+j/7B2B6A99v/7/9ApCCBt/9AHCW+N+m+d+T/8ACBH/0ApB3B0CH/7/4
  'seat +1''s hull >= 9': AeBFAHAE+8AFBVBOAv98/8/6/vA6BKAAAIA4+v/G+m+u/4/1AmABAiAoBOBRAG//
  'size of my board >= 1': AfAU/7AG/qAaAZAX/oAW/5AGAH/3AX/8/5AF/v/0AP/u/5/6AP/4AwACATAXAC/2
  'size of my board >= 2': AC/4/9AHAJAE/v/y//AA/3/+/0/k/+/5//AEARAHAOALAE/3/5/1/o/r/4/6/3/9
  'size of my board >= 3': /5AHACAAAPAP/3/9/1AEAE/2AKAD/6AB/3AFAEAHAZAU//AJ/z/+ATAOAB/6AH/3
  'size of my deck >= 1': AWAMAC//AIATAVAJAH/5/3AGAGAJAP/9ACAHALAO/wAP/4/4/9///xAIAUATAD/6
  'size of my deck >= 10': AkAUAOAB/4AbAmAkAXAZ/yAKAVAYAfAGAMAY/gAAAZ/0/2/7AF/1/+AUApAg/z/5
  'size of my deck >= 11': AWAY/2AD/4/7AUAkAKAaALABAH/9Ah/4AGAS/1/6AQ/0/9AA/4AJAEAbAhAj/6/9
  'size of my deck >= 12': AOAc/yAL/0/2ARAVAIAf/8/1AG/+AkACAAAh/kADAR/rAGAJ/1/3/8AeAUAf/+AN
  'size of my deck >= 13': ANAU/xAH/0/4AYAfANAQ/+/z/+AIAbADAMAM/k/uAM/p/4//ALAKAOAbASApAO/7
  'size of my deck >= 14': AcAY/+/9AAAFAmAbAGAd/y/3ABAMAZ/1ABAX/1ABAT/xAAAPAO/6/0AKAOAmAB/+
  'size of my deck >= 15': //AHAFAK///0AXAHAKAR/7AOAX/6AH/4/0AG/y/2AE/7/8/8AM/4/xAVAjAfAG/6
  'size of my deck >= 16': AAABAE/1AD/2ABALAAAUADAOAR/1ANACADAL/o/4/5/yAI/x/1/yAKAFAcACAAAI
  'size of my deck >= 2': BDAR/8AAAIAxASAPAA/7/7//AIAaAU/4/7AAAOAF//AKAD/9AS/0/+AdAKAU///5
  'size of my deck >= 3': BNASAA/7AMBDAXAR/2/6//AFABAqAYAEAOAHAVAC/1AG/6/3AmAA/nAgAXAc/8AF
  'size of my deck >= 4': BEAM/9/4AOA7ARAC/t/g/+/3AEAwAU//AEAdAUAM/mAY/6/+AvAEALAaALALAD/3
  'size of my deck >= 5': BBAL//AJAUA+AJAD/c/h/3/8/7AaAKAEAMAQAZAQ/zAc/+//At/9/zARABAJAJAI
  'size of my deck >= 6': BKAJAD/1APBVAQAQ/W/gADAG/uApAB/+ATAVAXAW/mAcAJAGAg/9AdAvANAP/8/7
  'size of my deck >= 7': BNAd/+/2AABHAlAeA3/q/5AH/rAKAi//AC/8AC/6/mAI/8AEAOAA+/AEAsAm/1/+
  'size of my deck >= 8': BFAY/0AFAIA+ATAfAT/0/2/3/tAFAN/0AV//AAAH/gAJADAAAG///K/2AfAQ/+AF
  'size of my deck >= 9': AgAf/5AGAEAkAbAZAVAGAJABADAPATACAMAa/2/8/5/z/6AKAEAB/k//AoAgAI/4
  'size of my discard >= 1': AeAB/6/8ANAa/////8AM/8/5/t/6ACAEAF/vATAR/zAZ/9/5AC/5/9AZ//ABAH//
  'size of my discard >= 10': /6/8/7ANAK/dAEAH/n/lAG/9//ALAIAJ/wAaAA/6/o/6/4AK/j/y/5/5ANAD/0AB
  'size of my discard >= 11': /1/5/8/1AP/Y/0/7/m/WAG/2/0/5/9AOAHABABAH/mAH/4/2/dAFAH/2AA/3ALAQ
  'size of my discard >= 12': /5AE/2AL/////6/4/+/3/2AJAC/+/wAI/xAKAHAJAK//AA/4/t/1/5AHAB//////
  'size of my discard >= 13': /wABAJ/1AHACAFAIAHAD/1AJ/w/v/6//AG/8AIAEACACAJACAF/2/6AFAH/5AD//
  'size of my discard >= 14': AF/+/3AI/9AKAH/8AC/5AGABAHALAJ/9AM/6/7AL/1AK/5/7//AK/+/+//AD/2AM
  'size of my discard >= 15': AC/9/yAEAL/8/5APAPAA/8AN///+/8AFAGAHAJAG/6AMAAANAC/8/9/9/6/7AG/2
  'size of my discard >= 16': /3AHACAE///z/9AM/7//AFAAANAJ/+/9/4ACAR/2/5ALAMAI/1AL/5AEABAKAKAH
  'size of my discard >= 2': AmAMABAHAGAnANAFABAW/6AGAPAAABAFAHAIADAEAIAKAB/7AEAAALAZAHANAGAC
  'size of my discard >= 3': AaAK/5AAAJAZAF///+AKAA/2APAAAJ/7/7AHAEAG/9AH///9/+/6/7AbAMAO///5
  'size of my discard >= 4': /3/9AA/3AG/3AD/4/r/9/2/1AF/6/9/9/5/yANAFAAAF/2/3AB/8/q/8AA/2AIAE
  'size of my discard >= 5': /4ALAC/7AI/6AMABAiAA/6//AL/9AH/+/4AQAE/1ACAEAE/+/2/7/+ADADAIADAF
  'size of my discard >= 6': AI/8/6ABAJ/+/y/2AY/7///3Ad/z/y//AHARARAG/9AQACAE/3////AI/s/uAG/+
  'size of my discard >= 7': AGAJ/0AC///8AOAJADALAC/1/5/4AT/8AFAJ/4/8ALACAI/z/1/z/Y/2AVASAKAI
  'size of my discard >= 8': AC/5/5ABAU/0/t/w/7/dAB/4/5Ac/rAKADAnAWAE/0AWAF/5/r/5AmAV/q/wAKAJ
  'size of my discard >= 9': AUAKAC/5AM/4AEAI/i/R/9/7/9AJ/9AI/+AhAGAG/hAGAF/z/YAE/tAUAG/9/1AK
  'size of my hand >= 1': 8i/a/3AGBC9H/I/E/MAGAHAL/s/e/T/y/7/SBzA8ACBdAMAH/WAK/z94++/E///3
  'size of my hand >= 2': 8a/UAB/5BE9J/K/G/PAOAAAF/u/g/N/z/3/LBnBIAKBY/7/9/WAF/k97++/JAB/6
  'size of my hand >= 3': 8h/T///6BJ9T/J+9/GAMAF/8/0/e/I/8/z/LBnA9/7BjADAG/JAJ/o9r/D/JAE/s
  'size of my hand >= 4': AJ/uAF/3AN/1/p/uAnAa/2/2///o/6/2AIApAKAMA1Ac/5AIAaAGAl/9/s/5/+AH
  'size of my hand >= 5': AGAXAHAA/9/4AQAEAqAwAEAJAVAmAeAA/xBj/h/tBR/xAEAJAuAIAOACAVAdAMAI
  'size of my hand >= 6': AFAUAL/7/zABARAHAmA1AGAMAWArARALAGBV/e/tBb/vADAMAx//APAKAiAYAHAF
  'size of seat +1''s board >= 1': Ar//AD//AGAY/2APAM/u/6/5/4/1/7/+ABASAWADAAAQ//AFARAB/6/+/+AA/6AH
  'size of seat +1''s board >= 2': /6AP/5/////1AVAZAc/rAFAB/+ACAX/3/5/u/6/0/p/s/3AB/4/4/wAIAUAWAG/8
  'size of seat +1''s board >= 3': /s/+/8/9///4ANADAB/zAEAH/4/6/7AB/2/5AFAB/wAE/6AK/2/0AH/0AOAEALAK
  'size of seat +1''s deck >= 1': AeAF/3AEAZAV///v/xAH/9AFAHAF/5ACAEABAjAYAMAYAE/8/+/9/mAIAC/+/7AA
  'size of seat +1''s deck >= 10': /x/YAG/6AX/0/V/WAA/gAE/z/m/S/VAG/1/LA7AR/lA3/3ACABAKAJ/e/F/C/4/9
  'size of seat +1''s deck >= 11': /o/sAK/yAg/n/R/p/y/dAOAE/w/l/j/4/+/iA2AE/dAkAN/6/x/5AJ/g/b/cAIAH
  'size of seat +1''s deck >= 12': /9/kAHANAE/6/d/4/8/p/0/6AB/7/zALAB/dAOAE/rAN/5AJAL/6AF/r/w/x/2AJ
  'size of seat +1''s deck >= 13': /w/6AF/1AB/1/v/1AK/tAN/1/sAAAB/1AC/8AY/5/3AH/7/x/2/2/7/x/n/tAK/5
  'size of seat +1''s deck >= 14': /p/0/3/1/+/w/+/mAKAE/3AA/6ADAE/7AB/wAVAQ//AJ/6/8///4/9/x/l/wACAJ
  'size of seat +1''s deck >= 15': AJ/z/yAIAB/////sAK/yACAF/4AE/s/xANADAKAQACAG/+/7/4/7/6AD/z/u/9AA
  'size of seat +1''s deck >= 16': /+AM/7AKAI/0AEAOAM/2AF/2AGADAEABAFAG/yADAFADAOAF/4AJAOAF/z/6AF/1
  'size of seat +1''s deck >= 2': ANAS/9ADAIAOAaAJ/g/4/3//AL/nAR/5///qANAN/wAD/3/2/xAB+FAAAPAYAF/7
  'size of seat +1''s deck >= 3': Ak/9/+/9AaAX///rADAP/5AEAJAZ/2ACACAPAwAWAFAlAD/1/b/1/hACAD/2ACAB
  'size of seat +1''s deck >= 4': Af/y/+/3AcAk/9/n/8Ab/3/4AVAD/3/6//ABAtAfADAk/7/7/oAD/dAb/2/7AG/9
  'size of seat +1''s deck >= 5': AP/y/1//AgAI/y/x/8AFAG/9AB/a/yAF/9/pA3Ad/1AoAAAF/j/+/SAQ/3/xACAA
  'size of seat +1''s deck >= 6': Ad/9/6/7AoAW/z/4AGAK/0AIAJ/h/3AE/4/oA4Aj/9AwAKAA/x/7AuAL/w/8/9/3
  'size of seat +1''s deck >= 7': AV/kAH/6AnAY/a/s/V/+/7AGATAM/m/9/w/8BPAnANA3/2/+/wACB9Aj/j/f/3/9
  'size of seat +1''s deck >= 8': AR/jAAAJA0AO/L/h/jAGAG/4AB/4/Y/1/4AFBUAl/8BDANAF/uAAANAE/J/H/0/7
  'size of seat +1''s deck >= 9': /7/ZAHABAmAD/B/a/g/zAEAJ/o/N/YAF/x/ZBUAt/7A8/0/4AAAAAD/0+6+9AA/1
  'size of seat +1''s discard >= 1': /z/8AFAFAO/1/v/s/8/+/6AB/7///0AC/8/3AgAQ/3Af/5/9AY/6/I/2/t/tAA/8
  'size of seat +1''s discard >= 10': AB/+/z/+AL/3AH//AB/8AA/2AGAIAE//AHAB/5///8/5APAD/6//AHAEAKAIACAG
  'size of seat +1''s discard >= 11': /6AL/8ACAL/9/6ACAKANAIAGAHAP/8AK/2AU///2AKAAABAIAHAK/2/7/7AG/3/0
  'size of seat +1''s discard >= 12': /1AH/3AL///4/+AB/2///6ABANAEAMAB/5ABADAG/7AFAF/0/+AN/0/7ACAM/0/4
  'size of seat +1''s discard >= 13': AG/9/4/2AH/3AJAKAA/1/2/+AOAPAEAIAJ/8AJ/3/9AM/2/1AFABANAPAB///4AL
  'size of seat +1''s discard >= 14': AE/4/9/0/y/5/5/+/2AFAOAF/9AIAQ/9AD/7/+/9/xAFAGACANAN/5/9/8/wAI//
  'size of seat +1''s discard >= 15': /5AAAGAMAL/3AEAH/7AJ/1ADAI/z/0/6/3/6/9AFABAFAFAGAI/3AJAOAHANAE/4
  'size of seat +1''s discard >= 16': AN/7/3AA/1AG/zAI/0/6/y/9/3AJAD///5/4ANANAI/3AJ/7/4/y/1/zAH/3AHAB
  'size of seat +1''s discard >= 2': /u/xAE/+AQ/5/5/t/y/5AFAH/5AC/7AE///4AlAX/vAaAH/5AD/3AW/n/z/3/7AG
  'size of seat +1''s discard >= 3': /7/uAAAFAc/2/4/o/k/9AF/3/7/4/0//AE/6AtAS/7AgAB/8//AFAb/m/w/s/8/8
  'size of seat +1''s discard >= 4': /9AQ/7AEAC/xAdAXAS/3AC/3AP/wAU/0AJAA///+AC/1AA/9AOADAIAOAaAcAH//
  'size of seat +1''s discard >= 5': /3AjAJAG/q/wAhAsAj/u/2/8/v/2AnAH/5/N/q/hAA/o/1/+AFAE/h/sAqAmAH/8
  'size of seat +1''s discard >= 6': /1Aa/3AE/m//AhAfA6ADAF/6/WAEAa/6/1/R/r/o///xAIAJAMAD/r/8AtAh/7AI
  'size of seat +1''s discard >= 7': /7AL/8AG/8ABAjApAK/xAG/y/zACAPAJ///u/r/y/+/+/1AJ/q/3AJAAAhAiAA/6
  'size of seat +1''s discard >= 8': /uABAGAAAE/rAIAG/8/3AK/3/7AF//AHAAAoAAAI/7AI/0/4/8/+AS/yAQABAHAD
  'size of seat +1''s discard >= 9': AK/+AI/yAFAKAB/9/wASAAAA///u/6/+AE/+AN/+/5AJ/6AJ/7/6ACAA/1/t/2/7
  'size of seat +1''s hand >= 1': AIAA/9AFARADAA///2/7/9AAAC/6AF/6AC/8AhAQ/4AU/+/2/0///6AAAEADAB/2
  'size of seat +1''s hand >= 2': AKAGAB/+AVAJAI/3/+/3/6/6AE/+AI/+/6/+AiAX/yAbAF/7/4/2/9AHAFAFAFAA
  'size of seat +1''s hand >= 3': AD/7ABAGAaAGAC///9/5/3/4AE/1AAAC/+/0AaAO/5ATAAAB/1/6/0AH/7ADAG/5
  'size of seat +1''s hand >= 4': AA//ABAAAY////AA/3/9AC/9AE/1AAAC/6AAAgAU/vAc/5AA/y/8//AD//ACAC/1
  'supply of boarders >= 1': /4AG/6AFARAIAH///uAGAAABACABAJ/2AF/tAUAJAHAYAD/8/CAE/rAGAFAM/8/4
  'supply of boarders >= 2': /y/8/3AGAY/9/9/w/P/4/2AC/7AGAEAG/4/8AlAP/yAVAHAD+Y/2/Z/s/7/4AA/8
  'supply of boarders >= 3': AN/x/4/2AkAU/l/i/BAAAEACABAg/t/6/9AeAyAi/sAt/+AI/U/8/F/q/j/n/6/4
  'supply of carpenter >= 1': AHAA/5/8AVAHAF/6AB/0AGADAE/pAI/3/4/qAcAP/oARAD/1/8/3/u/5AB//AD/5
  'supply of carpenter >= 2': AJ/8AAAJAXAH/y/0/k/sAH/6ADAB/1/+/8AAApAXACAi/+/3/u/+/iAC/4/v/1AG
  'supply of carpenter >= 3': AH/o/y/zATAd/s/0/g/2AO/2ACAL/kAA/z//A6An//Am/0AOAM/z/aAV/z/m/1AH
  'supply of chart >= 1': ABAD/3AGATAJ///+/6/1/7/5AB/2/6//ADABAaAU/zAUACAC/6/1/8AJ/7/+AB/1
  'supply of chart >= 2': ALADACAAAOACAG/7/6/6AAABAD//AKAA///3AcAY/3AS/8AD/xAC/6AJ/8/9AB/6
  'supply of chart >= 3': AaAD/2AEASAb/9/+/5/2AC/9AM/wACACAG//AmAb//AZAHAA/5AE////ACACAH//
  'supply of grapeshot >= 1': AR/8AH/8AWAU/6/2AAAPAC/3/z/f/2/3AG/aAbAYAHAgADAC/3/+Aa/3/2/8/8/6
  'supply of grapeshot >= 2': Ak/7/4AHADAnAA/9A/AD/8/8/6+1AM/5/7/RAbAEAHAP/4ACAZ/2CjAI/7AHAH/6
  'supply of grapeshot >= 3': AlAQ/4/5/zAuAPAMBg///1AE/g/nAP/6AF/q/4/6AE/6/6/2Al/0A+/8ATAYAB/1
  'supply of grapeshot >= 4': APABAI/6/3ANASAHBpAF/7AGAKAfAM/0/vAZ/q/vAg/mAK/1AH/7/fAOAjAg/9AJ
  'supply of gunner >= 1': ACAC/2AAAQAJAI/3/3/8///8AB/4/+/9AC/+AeAZ/3AUAG/2/0/9/5AH/7AC/6/9
  'supply of gunner >= 2': AAAH/6/7AYACAB///4/7ABADAC/2AD/6AG/7AhAN/vAW/4/5/5/6/2AK/7/8AA/z
  'supply of gunner >= 3': AA/6//ABAOADAB/2/6/8/5/5/+/2/8/2/5/7AgAO/tAfAG/5/z/2/1AHACAB/5/8
  'supply of gunner >= 4': APAB/8AFAYAK/9/8/0AD/3ACAKABAKAEAB//AXAR/7AY/7/4/+/2/4ACAGAI/7/3
  'supply of kraken >= 1': AE/5AF/4AWAFAB/2/3/4AC/9AC/5AFAB/5/9AeAZ/vAb/6///x/8/0AF/6/6/+/9
  'supply of kraken >= 2': AMAH/6AAATAMAD/8AC/1/7AB/7/7/+/5AF/yAeAV/tAR/+/9/6/6AAAJ//AB/7/3
  'supply of parrot >= 1': AJ/6///4AQAHAK/6/3/3/6//AGAC//ABAJAAASAV/xAV/7/3/x/2/8AMABAA/2/x
  'supply of parrot >= 2': AcAO/4/7ANAcAE/5/wACAG/zAL/1AFAC/6/pAJAQADAJ/0AI/d/zABAMAHAMAK/9
  'supply of powder-keg >= 1': As/z/3/7AgAj/t/yAH/N//ABAD/f/6/2/4/bAsAZ+nAnAB/7/Y/1AKA//0/7AH/8
  'supply of powder-keg >= 2': 6oAY/3ABAH6mAV/3AA+u/3/5A3/LAVAC/9/hAWAJ+FAI/6AC+3/8/4ArALAU/7/7
  'supply of powder-keg >= 3': 9//5/8AFAK+H/v/u+9/MAG/7/g/J/5/4/3+yAWAT+RAUACABAH///BAn/z/vAB/4
  'supply of purser >= 1': ///+/3/4AKADAL/+AB/7AB/6AH/7AC/8AIAAAhAT/uAY/8/1/3///zAK/7/+AB/2
  'supply of purser >= 2': AHABAE/7AOALAE/6/+/4/3AFAK/8//AD/7ABAhAX/sAZ/6AA/4AD/7AM/7AH/5//
  'supply of purser >= 3': ALANAE/+ALAVAFAKAJACAFAFAD/6AL/6AK/xAPAQ/yAKAAAG/y/7APAKACAQAD//
  'supply of salvo >= 1': AIAC/5AGAI/+ABAF/3/7/4/5AB/0AJ/9AE/6AVAL/vAUAE/8/2/9/5AHAHAG/+/+
  'supply of salvo >= 2': /+AI//AAAW/+AJ/5/6/5AA/4AC/1/+AD///1AfAO/sARAG/7/u///4AK/7AB///8
  'supply of salvo >= 3': AI/8/9/9AOABAFAA/7/s/6/8/1/vADAC/+/rAiAM/uAcABAD/x/5/4AA/7/+/+/+
  'supply of salvo >= 4': AH/6ADABAR/7/5/0/1/8AG/3/8/5/+AA/2/yAiAW/1Aa/4/4/0/9/7AI/3/3/4AD
  'supply of stowaway >= 1': ALAI/2/4ANAJAA/8/3/9/7/8AB/zAG//AB/2AiAV/uAb/+/9/5/0/7ADAD/8AC/7
  'supply of stowaway >= 2': APAG/9AHAMALANAE/5AAAF//AF//AB/8AH/2AdAL/xAU/+/+/xAC/5AJ/9AC/9/6
  'supply of stowaway >= 3': A3AI/5/3AHAvAI/5/1AOADAFAGABAI/0/7/0ATASAHANAGAG//AC/5AXAIAE/+AB
  'turn >= 1': AIADAB/9AOAJAA/5/3/8/6//AD/+/8/1/4//AgAR/uAV/4AC/v/6/5AJAAAE/4/0
  'turn >= 10': Ak/t/3//A9Ac/l/t/XAZ/5AEAqA0/iAG/+BPBdAwAdBRAC//Aa//+lA8/s/d/2AJ
  'turn >= 11': AR/s/+ADBEAS/k/s/bAiAFAJAYAn/rAHAGAxBdAwAXBFACADATAB+JAl/w/p/3AI
  'turn >= 12': AT/ZAA/5BSAh/O/V/HAsAF/3AYAH/M/8AEApB6BEA2Bc///9AOAE+nAn/Y/CAJAA
  'turn >= 13': AW/9/2AEA3AP/6/7/VAc/7/3ANAU/5///+ArBRAlAoBDAE/5AK/1+vAcACAD//AF
  'turn >= 14': AJ/hAJ/8BEAQ/U/W/kAPAD/6AA/4/k/4//AABtBGApBYABAEAF/7/IAd/U/VAA/u
  'turn >= 15': Ao//AF/2ApAjAD/r/vArAAADAIAU/2ACADAVBDAgArAwAB/9AW/z/PAmAEAA/3/6
  'turn >= 16': Ah/a/0/9A0Ai/T/f/y/1/5AE/l/u/hADAK/rBUAp/6BFAF/0ABAA/p/w/Z/OAA/6
  'turn >= 2': ALAf/4/4/8AGAkAU/+/7AE/5AP/6AaADAJ/5AHAC/vAE/+AE/yAC/OAKAhAlAHAA
  'turn >= 20': AH/xANAJAQAK/s/7/4/0AB/+AL/r/9/3/6//AeAR/wAIAK/3/+AI/4AP/t/sAE/w
  'turn >= 24': AL/z/yAHAR/1/3/4/0ALAJAI/1/+/w/5/0ADAG/9/4AWANAK/9AP/5/2/6/u/y/7
  'turn >= 28': /6AQALAIAA/zANAMAAAR/y/7/+ADAB/z//ACAC/5/z/+/4ADAP/zANAHAD/5AK/4
  'turn >= 3': AKAS/5AAAOAEAXAIAH/5AC/8AF/8AJ/7/5AAAWAJ/vAWAC/2/6/9AZAFAVALAEAB
  'turn >= 4': ASAn/3AF/zAFApAhBRABACAAAOAVAp/4/9AI/1/y/3/2/+/1/8AAAAAIA0ApADAC
  'turn >= 5': AEAIACABAUADAOAKAcAA/5ADACAeAOADADAGAeAO/2ASAEAB/1/1+6//AIAD/4AA
  'turn >= 6': ADAD/2AAAgAG/6/8AIAC/4/9ADA+//AC/9AiAsAh/+AuAC/8/5/3AIAJ/9/+AH//
  'turn >= 7': AI/1AD/3AjAN/8/z/+AD/6/6AJA9/0AC/6AqA3Ao/0AxAEAF/+/1+nAR///6/4/8
  'turn >= 8': AL///2AEAqAN/5/3/h/+/3ADASBF/0/0/+BFBGAj/7Ay/5/7AL/2+jAU/9/y/6AH
  'turn >= 9': AL/6AEABA2AP/w/p/eAFAGAFAeAs/t/7ABAwBJAv/7A7/3AFAI/3+WAZ/6/xAJ/4
  'value in slot 1 of my board >= 1': AkAWAAAD/pAXAWAU/mAY/3/2AS/7Aa/8/9AH/n/yAT/pAA/1AT/4AxAAAbAeACAB
  'value in slot 1 of my board >= 2': /+ALAGAL/8/sAVAQ/p/x/+AJAKATAQAGAL/5/s/7/s/3/4ACAAADAT/4ASAP/5/z
  'value in slot 1 of seat +1''s board >= 1': Al/4AD/7AKAi/5ANAS/hAE/7/4/3AB/2AIAXARAKABAO/6/8AS/+/2/9/+/9AG/+
  'value in slot 1 of seat +1''s board >= 2': /V/2//AKAO/c/4/1/3ATAK/4AK/1/2/6/5/jALAJ/8ALAA/1/2/8/i/w/5///9/5
  'value in slot 2 of my board >= 1': AA/xAA/5AMAG/u/s/8AG/z/2/q/d/1/9/1/6AYAGAcAJ/4AH/2AA/q/l/0/5AK/5
  'value in slot 2 of my board >= 2': AG/8/5///9AJ/1/4/8AK/8///8/q/+AGAEAXAL//AYAAAI/0/+AH/sAS/6/6/+/1
  'value in slot 2 of seat +1''s board >= 1': AJAS/4ABAC/yAMATAS/v/7AC/2AFAU/9/9/z/xAE/r/xAH///+/7/u//APAX/+/7
  'value in slot 2 of seat +1''s board >= 2': AAACAJADAH/7AJAJAI/wAH/+//AM/+/9AB/5/7AH/7/5AD/8/w/zAIAEADAGAI/4
  'value in slot 3 of my board >= 1': /6/7/+/+AJAA/t/3ACAQ/5/0AH/6/7AH/9AHAKAJAUARAB///z/9AQAF/9/w/+AK
  'value in slot 3 of my board >= 2': AJ/+ADAIACAS/6/0/0AEACAC/1/4ACAI/5//AJAKATAGAI/0///8AV/+/4/2/5AH
  'value in slot 3 of seat +1''s board >= 1': /t/8AKAB/4/3/9/2/+/7AF/8/5/6/3/3AN/s/8/7/2AIAB/2AA/2/7/1AL/9ALAH
  'value in slot 3 of seat +1''s board >= 2': /7AHAL/6AD/3AJ/5/9/u/6AK/7/+/+ADAE/wAEAH/jAB/5/7AG/7AH/6/+AQ/1AN

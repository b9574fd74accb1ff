# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: 'ddff67d938284b4e'
seed: 0
rounds: 30
games: 31829
distance: 28
score: 0
optimism: 97
checksum: 278745824
weights:
  '(chance)': +j+j+t9fAi4z9598/x0VBjCQ867Q990+/t4DBuBX9MCMA3Al/zCOBM9t9L9nBE+b
  '(gain)': AW/EBg/cAQAW+PBKCTCNClChBrBpCo/H96BXBv/3A6++CV/W+y+uBOAgB3BVACAo
  '(hint)': IRAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /5///+/2/9/9AD/9/9AN/8AB/1/1AK/3AAAC/5Ad/9AhAE/9/6/8AUAD/5/6AWAA
  'I am player 1': AGAG/4AS/5AQAEAJ/3AFAE/5AOANAKAIACAK/6ANAKAe/6///9/4AEAWAGAAAG/6
  'I am player 2': /w/5AB/j/7/l/8/6/9APABAA/z/6/0/2/5/yAJAW/sAlAHAE/4AEAU/z/zAGAeAC
  'always': AB/9/4/1/3/6//AIAEAN/6///5/z/9/8AEAHAEAV/8AmAA/7/6AAAWAI/6/9AVAC
  'any discard: deckhand': AA/9/9AA/+///3AL/3AK/9AB/6ACAK/6ACAHACABAJAJ/9/2//ABAI/4ADABAF/0
  'any discard: menace >= 1': /y/3/5/z/6/4/7/+/3AIAG/5/3AO/9/8/5ABADACAAAW/5AEAF/3ADAEAG/2AG/9
  'any discard: menace >= 10': /1AB/9/9AB/7AFAL/4AD/z/+ADAHAF/4AAAN/3AKAFAG/1/4AKAEAIAF/5AEAK/7
  'any discard: menace >= 11': AE/+/8/3/3/4/9/9/7///3AE/7AHAAABAD/+///9AIAOAE/3/0/1AD/7AA/0AFAB
  'any discard: menace >= 12': /4/3/9/x/2AIAA/9/5AH/1/0AAAEAH/4//AG/1AEAEAG/7/9ACAGAAAD/2//AK/8
  'any discard: menace >= 2': /4AC/0/4AJ/2AEAO/3ADAA///zAKAF/8/9AJAI/7AHASAAAD/3//AAABAF/4AIAA
  'any discard: menace >= 3': AD/+AF/6AEAI/3AL/4AFAH/0ABAIAG/4/5ACACAFAGAWAKAG/8/6/8AK/7/9AA/4
  'any discard: menace >= 4': AAABAA/8/4/4/4AM/1AOAD/0AEAKAMADAFANABAK/7AVAC/+AIAGAKAKAC/4/8/8
  'any discard: menace >= 5': /9ADAD/5/+AD/3ABAJAJ/6/6/4AFAI/9AD/+/9AC/6AI/3AKAI/0/+AH///9AK/3
  'any discard: menace >= 6': /1AG////ACAI/xAA/6AH/7AF/6/8AC/3AAAG/0AKAIAXADAKAGAAAMAA/+AAAN/y
  'any discard: menace >= 7': /2ACACAA/2/2/3AHAGAM/3//ABAI/9/5/3AAADAGABAQ/4/5ABADAK/8AF/2AJ/8
  'any discard: menace >= 8': //AE/7/2ADAAADAF/8///3/2/+AFAMAA/2ADAHAA/+AP/8///7/1ANAK/6AEADAF
  'any discard: menace >= 9': ADAE/1/+/9AC/5/8/////9AIADAE/+ADAF/8/6ABAJAJAH//////ACABAF/5/9//
  'any discard: round-shot': /2AG/8/y/3/5/9AC//Ak/9/8/2/1AH/x/9AB/3APADAM///9AA/8AJADAD/+AG/8
  'any discard: rum': //ALAGAQ/4AE/9AIAF/3/6/9AO/3AEAH/9/3/6AMAIAK/5ACAC/4AOADADABAHAD
  'any discard: tag crew': ADAAAD/7/5/3ADAGADABAEAH/3AMAIAA/6AD/7AKADAU/3//AHAHAGAK/5ACACAA
  'any discard: timber': /2AB/7AB/7ACACAEABAJ/4ABAEACAAAG/5AL/5AOAFAO/8AB/+/+ASABAA/5AM/4
  'any discard: value >= 1': /7AD/8/6/5/9/9AH//AW/5/9AEAAAHAA/+AC/5ATAHAR/+/6/7/7ATAHAE/9AI/8
  'any discard: value >= 2': ADAK/9AHAC/7/9AKAE/8/5AEAO/3ADAOAH/v/4APAGAM/9/7/8//AGADAJADAE/5
  'lead in distance <= -1': /9AA/+AMADAI/zAA/+AW/yAIAdAiANAdACAe/6AXAFAnAK/3AHAAAGAB/9/1AS/u
  'lead in distance <= -10': AY/7AIAT/1APAGAAAMATAA/0AgAcAEAV/5AR/8AAADAX/3ACAIALAMAEAJ/+//AB
  'lead in distance <= -11': APAMAKAOAMAK/1AL/2AJAKAFAgApAFADABAaAI/8AFAYAL/7/5/7APACAPAJANAK
  'lead in distance <= -12': AV/1AHAg/4AN/1AH//AJ/z/7AoApAHAHAE/+/0AQ/1Aa/5AIAN/8AR/4AQAOAEAL
  'lead in distance <= -13': AGADAFAP/8AQ/7//AL/9AK/3AXAtAI/+AEAdAJAH/7Ad/6/z/4/4AG/4/9/9AQ/8
  'lead in distance <= -14': ADAE/4AS/4AZAI/4AKAU/1AAAjA6ATAOACAfAHAUAIAU/5/8AA/5AGAAAC/+AGAJ
  'lead in distance <= -15': AW/+/zAk/9AjAE/+AKABAAAFAiA8/3AHAMA+ABAVAKAM/+/7/5/8ADAKAK/3AFAB
  'lead in distance <= -16': AWAL/1AiAEAnAMAIAIAV/x/3AeA/AFAC/+BN/9AI//ASAJAC/5AHALALAO///8/6
  'lead in distance <= -2': ///9/5AUAI///7AO/7AX/8/+AYAVAOAV/3AT/5AOAEAl/9/+AA/zAM/+/8/0AQAE
  'lead in distance <= -20': AcAWAHAzAGAlAFAk/+AC/7AMAhBSAfAfANBW/0/9Ae/6/2AEAJAH/1ApAl/7/w/z
  'lead in distance <= -24': ARAiALAkAFBGAMAb/+Ab/7AJAlBLAcAjAOBk/7/1Ac/qAGAJAF/2/yAcAtAM/4/8
  'lead in distance <= -28': AZAUAAAaAJA+ADAdAFAGAK/8AkA/AlAaALBb/z/qAu/yAD/+AG/8/yAaAdAEAA/6
  'lead in distance <= -3': APAZAFAGAI//AAAKABAeAA/zAgAWABAKACAF/5AYAPAh/4///5/5ADAWAS/zAJAB
  'lead in distance <= -32': AWAP/yASAHAsAIATAF/+/8/2ARAuAYAZAHBL/z/zAm/kAOAD/7/+AAAUAkAM/8AJ
  'lead in distance <= -4': ATAK/0ARAJ/8/wAQAMAW/7AKAaAZADAUADAQAKAUADAkABALAB/9AJAE///1AM/z
  'lead in distance <= -40': ABAK/8AGAOAU/0/+AKAIAGAHAEAY/+AP/1AoAB/2AV/5AAAIAKAJ/3AEACAB/7/2
  'lead in distance <= -48': AKAKAK/4AMAKAKAE/6/7///0AOAS/8AO/7AF/4/yAK/5/1/2/8/9/2ARAVAM/2/8
  'lead in distance <= -5': APAcAHAAABAE/6ATAIARABAGAZABAVARAJ/+ADAIAkAMACAH/0/4/5ARAkAIAHAB
  'lead in distance <= -56': AA/4APAP/0/9/+AM/6AEAM/5/7AP/8/z/3AGAAAAANAC/9AB/x/0/5AJAR/z/x/4
  'lead in distance <= -6': AWAR/2AKAI/x/yAXAMAS/8/8AVAGAPAM/1/2ALANARAZ/9/8ACAL/7AYAXAC///w
  'lead in distance <= -64': /1ADAO/y/xAE/7AC/xAJAF/8/+AKAP/6AG/z/7/6AQ/0/5/2AL/2ADAIAO/4/9AO
  'lead in distance <= -7': AOAS/5ACAE/+ADAV/2AK/2/7AiAKAEAL/0AH/1/8ANAdAE/3/9/9AAAVAV/2///+
  'lead in distance <= -8': ATATADAWAJAD/8AaAKATAD/3AlARAQAD/9AQAA/8AVAMAMAF/+AA/1AaAbAE/1/9
  'lead in distance <= -80': AE//AKAI/2AN/1AE/7/9AF/2/9/8/1/4/+/x/3AD/yANALAP/yAG/+AHAM/yALAB
  'lead in distance <= -9': AG/9AKAT/4/8/3AH/zAR//AJAZAWAFAN/3ADADAe//Ac/z/4AFABAJ/2/8AHAK/7
  'lead in distance >= 1': /6//AF/j/4/4AFAD/8AE/6AA/7/g///vAF/5ABAU/5ATAD/6ACACAJAC/8/3AD/+
  'lead in distance >= 10': AC/2AG/uAF/6/9AD/+AC/2ALAG/3/8/iAK/h/9AK/6ATAE/8/7/+ASAE/5AEADAB
  'lead in distance >= 11': AKADAA/qAG/2ACAQ/8AYAGAHAN/6AK/uAI/zAGABAY/4/9/7AEADAFASAPAF/8AI
  'lead in distance >= 12': /+AA/8/q/0/3/6AH/7AUAGAL/3/rAI/zAH/o/4AOAOAKAKAD/8/+/+ABAHAEAGAH
  'lead in distance >= 13': /4/3AD/v/1/wABAA/4AFAG/8/w/4AE/0/+/hAJAJADAOABAHAF/9AG/9/y//AP/6
  'lead in distance >= 14': AH/2/2/w/+/6/8/2AA/+AH/5////AEAFAJ/i/3ARAEAW/5/4/2//AK/3/3/5AI/6
  'lead in distance >= 15': AE/z///4/1/n/5/+AFAMADAF/6/y/4/2/5/m//ANADALAI/zAD/0AG/9AA/7AD/+
  'lead in distance >= 16': AD/uAB/vAG/eAD/2AGAMABAI/w/m/5/+AM/XAKAS/uAU/6/2/3ABAS/s/6ANAKAG
  'lead in distance >= 2': /4/9/5/tAD/yAF///5AH/2AF/y/tAI/t/6/7AAATAEAK/5ACAAACAHAEAA/5AH/+
  'lead in distance >= 20': /5/g/+/5/6/XAC/WAE/////1/i/h/q///7+w/3Ah/YAx/6AA/7AIAl/e/i/9AW/1
  'lead in distance >= 24': /4/n//AC/+/4AC/UABAM/4/9/1/g/jAFAH/F/4AX/bA1//ABAJ//Aa/V/YAJAZAN
  'lead in distance >= 28': /h/aAG/g/7/iAB/EAI/x/4AJ/h/B/H/7/1+v/1Aj+uA3AK/1/9/5AW/J/DABAUAM
  'lead in distance >= 3': /8/+/4/2/8/2AI//ACAP/1AC/x/zAE/5/9/7AEALACAb///2////AV/6/9//AR/4
  'lead in distance >= 32': /X/a/8/V/2/t/7+/AI//AE/6/q/E/MAMAM+nAMAh+xAw/7/8/9AGAq+6+2AKAW//
  'lead in distance >= 4': /p/t/8/zAB/5AC/u/8AB/2/3/q/rAA/u/9/w/6AR/4AYAD/1AD/7Aa/v/8/3AOAF
  'lead in distance >= 40': /c/iAH/i/4/P/5/IAN/LACAB/l+6/a/eAA+iACAf/EAz/+///7/xAQ/Q/FANAeAK
  'lead in distance >= 48': /1/0AE/0AM/TAK/s/0/n/1AM/v/t/j/w/6/EAHAA/rAWAA/2/+/9AE/e/s/4/7AM
  'lead in distance >= 5': /0/1/9/q/1/4/2/+/6AJABAF/u/w/0/tAK/5/3AZ//AVAH/2AI//AI/6/vAFAHAC
  'lead in distance >= 56': AK/4/5/4AM/9/9/3AH/q/y/+AB/2AAAA/9/qAGAD/v//AB/4/6/0/+AAABAMAA/1
  'lead in distance >= 6': /7/6AA/uAC/2/+/+/9/+ADAE/4/1/4/wAD/s/7AS/+AR/5/+AGAEAS/4/2/+ADAC
  'lead in distance >= 64': AJAHAK/7/3ABAN///9AH//APAE/v/3/1/z/4AG/z/+AOAK/0AKAGAP/3/uAG/1AE
  'lead in distance >= 7': AE/8/4/x/1/7AG/+/9AC/0/4AB/uAB/oAK/zAIAK/8AV/4AD/4ADADAK/8AAAFAG
  'lead in distance >= 8': /8//AC/r/7/6/4AI/5AF/8AIAP/+/9/rAF/4/5AK/9ANAAAI///7AC/8AIAD/7AD
  'lead in distance >= 80': AGAG/x/1AL/8AA/wAKALAM/7/zAN/wAE/1/2/6AIAGAN/1AOAOAOAA/6AB/3AE/8
  'lead in distance >= 9': AD/+/7/sAD/6AGAB//AEAGAFAA/tAH/r/5/v//AK//ALAF/1AC/2AEAEAB/8AI/4
  'lead in distance >= 96': /2AMALAIAB/yAHAHAAAO/z/6/6AB/8/y///8AG/6/w///4ADAO/zANAB/8/0AK/4
  'my board: carpenter': /k/n/+/4ABAF/v/sAD/5/8/2/n/1/tAQ/9/9/8AR/pAbAB///3/9AJ/v/x/0ALAD
  'my board: cost >= 1': /5/y/9AB/8AT/4AGAD/w/9/8/z/9ADAR/8AH/5//AG//AA/5/+/4AI///7AAABAD
  'my board: cost >= 2': /+/5AFAD/8AR/2AD/6/o/2/9/5/4AEAT/4ALAG//AHAI/4/9ACAAAB/8AA/3AE/7
  'my board: cost >= 3': AUAIAAAD/9AYAAAiAIADAAAFATAdAmAV/6AfAJ/zAa/t/4AF/5AB/6AhAY/8/5/+
  'my board: cost >= 4': AIAF/8//ALATACALAAAHADAM/6AQAMAf/+Aa/yAIAd/9/5AFAJ/1AHAXARAJ/6AA
  'my board: cost >= 5': ADAQ/2AA/9AVAIAXAD/6/6/+AIATAFAPAGAeADAGAcAB/+/yAD/8/3ALAYAIAAAA
  'my board: deckhand': AIADABAe/9Ar/+AA/4ANAAAA/9/+AMAr/+AG/6APAFAIAE/1AC/8AK/+AJ/+ADAA
  'my board: gunner': ALAGAIAT/5Ac/8AP/3/zAJAFAIALAFAf/zAdAM/0AdACAA/7/9AA/4APAT///3AG
  'my board: menace >= 1': /5/8/6AY/4Ak/2ABAEAP///8/5/8ACAn/4ADABAOAEAQACACAA/+AGAJAH/2AFAB
  'my board: menace >= 10': /9/6ABAX/8Ao/2AD/6AN/5AB/7/9AEAqACAF/9ASADAP/9/4/8//AGAFAG/7AD/6
  'my board: menace >= 11': /4AB/+AXADAp/5AG/6AH///6ABACAHAp/7AF/7ASAEAQ/+AC/5/8AKAHAJ/9AL/3
  'my board: menace >= 12': AA/5ABAU/9Aq/6AH/+AK/6AAABADAGAsADAEAFAMAEAL/5/+AD/7AHAAAG//AK/6
  'my board: menace >= 13': /2/1/6/8/+AY/5ADAC/0/4AA/y//AFAI/+ALABAH/8AMAC/9/4ACADAFAG/9AC/+
  'my board: menace >= 14': AA/3/8/6/8AN/0AEAF/o/5AA/6/9ADAP/+AL/5ADAEAEAC/9/8AC/+AF/+ADAEAE
  'my board: menace >= 15': /5/1/5AF/5AV/0AD/+/sAE/8/7/5/7AHADAIADAF/9///9AFAA/9AAAA/+/4AB/4
  'my board: menace >= 16': AYASAHAFAHAUAEAj/1AAAC/5AkAdAbAU/+AvAI/5As/jAL/9/1/2/0AZAn/+/2AI
  'my board: menace >= 2': ///4/8AYAAAo/9AI/6AJ///4/8/8ABAs/9AD/8APABAQ/6AC/7/4AOAIAG/9AH/6
  'my board: menace >= 20': ALAJ/9AA/yAM/xAW/zAMAJACAKACAIAf/1AY/1AFAF/1ADAC/6/2AAAVAaANAF/1
  'my board: menace >= 24': AOAQACAC/1AM/5ANAN/+/7/8ADAAAKAc/5Ad/8/8Ac//ACABAIAG/0AaAJ/4/5AA
  'my board: menace >= 28': AL/9AKAA/2Aa/1AaAMAJAF/+AJADASAWACAa/1ABAEAC/y/9/6AHAFAKAO/7AEAL
  'my board: menace >= 3': ///7ABAX//Ag/6AEAFAJAA/7/7/7ABAr/9AGAAAVAEAQ/5/6/+/8ALAEAH/2AL/+
  'my board: menace >= 4': /+/9/4AW/5An//AF/6AH/+/9AB/+ADAm///+/9AMAEAI/+AB/+ACAOAAAI/5AJ/1
  'my board: menace >= 5': /7AA//AWABAp/4AK/9AI/4/6/7/7AIAs/5AH/8ATAGAKAA/+AC/4AFAIAB/6AJ/2
  'my board: menace >= 6': ABAC/7AY//Al/5AFADAF/8AA/+/9AKAsADABACANAEAIAC/6/8ABAN//AG/5ALAA
  'my board: menace >= 7': ///6/7Aa//Ao/3AIAFAP///+/9/8AEAs/9/+ADAMAEAP/9///8/9AKAIAD/7AJAB
  'my board: menace >= 8': //AA/4AS//Aq/9AH/+AK//AD/7//ADAr/9ADAAATAIAL/5/4///9AJABAD/7AJ/4
  'my board: menace >= 9': /6///7AW/4Ai/+AIABAL/8/7ABAAADAj/6ADAEAQAAAO///5/+/3AIAFAG/4AF/3
  'my board: purser': AQAIALACAHAN//AeAAAIAB/8AbAFAVAL//AY/4/9Ap/oAG//AE/0/vAbAbAG/0/0
  'my board: tag crew': /7/9AAAWABAq/1AI/7AF/6/8///9ACAs/5////ATAEALAD/5/7/3AOAFAFAAAI/6
  'my board: value >= 1': /6/6/4AR/3Aq/7AI//AKAC/6ABABABAp/6ABAFAUAIAL/5ADAC/2AGABAJ/4AEAB
  'my board: value >= 2': /2/wAE/+/5AF/3/3/4/2/3/7/v/1/4AKAE/3//AO/3AI/9/9/8/6AN/4/+//ABAD
  'my cards: boarders': /T/GAJAAAACSAC/J/7BF/3/4/m/h++BWAHBS/6Ax+sBJAFAAAD/4Au/C+tAEAiAA
  'my cards: carpenter': /y/9AAAAACAa/x/+AEAU/4AE/5/3/1Aj/4AV/3ASAFAV/9AC/6ADAK/4/7/3AF/5
  'my cards: chart': AgAkAK/oAIAJAGAn/+AtAAABA1/8AkAl/+AiAK/kA1/ZAD/+/0/4/7AyAoAQ///7
  'my cards: cost <= -1': /+/pAFAB/6/MAA/uAI/oAHAA/7/w/1/d/0/IABAU/0Ac/+ABAI/6AT/4/7/9AP/v
  'my cards: cost <= -2': /3/0/3/2/2/K/5/s/7/q/9AD/w/t/x/eAJ/N/7AO/rAX/6/9AEAFAM/qAAABAP/4
  'my cards: cost >= 1': /zAA//A0/5A9/6AGAB/x/5/7/mA4AGAU//BB/7AWAEAZ/8/8/+/7ATAGAAAAAP/9
  'my cards: cost >= 2': /z///7Aw/4A7/+AFAC/v/7/6/oA1AIAT/+BA/6AXAHAV/+/8/8/9ARAFAA//AL/9
  'my cards: cost >= 3': /7AL/6A6/8BL/+ATAA/w/8/7/qBLASAbADBW/4AOAPAO/5/5///7AMATAIAEAG/+
  'my cards: cost >= 4': /6/s/7/V//AaAE/vAD92/4/3/++L/zAFAF+dABAR/uAUAB/5/7/1AR/v/q//AI/6
  'my cards: cost >= 5': /z/m/8AW/+C////l//BT/3AAAHAY/tBlADCF/2Ac/mAZ/+/1AA//AW/k/oAIAP//
  'my cards: cost >= 6': AoAjAIAR/7Ai/9Ai/1AUAD/4ApApAr/9AFAx/y/0Ak/d/6/5/7/3/oAlArAN/w//
  'my cards: cost >= 7': ANAdAAAEALAq/2Ao/0At/5/xAfAkAlAjACA5/9/pAx/Z/0AGAL/8/1AsBAAO/sAO
  'my cards: cost >= 8': AVAYACAK/6AqAMAm/yAn/6/6AlARAiApABA3/w/tA8/q/5/0AE/5/lAvA0AG/7AM
  'my cards: cost >= 9': ANAi/3AR/xAc//Af//AuAEANAcAVAkAlAABP/8/kBA/tAL/1AO/y/8AoA3AJ/7/9
  'my cards: grapeshot': +g+5/7Be/+A+/0+zAAA3/7/+9PCW+6ADAACc/8BO+gBxAE/8AE/5BA+v+dAAAz/5
  'my cards: gunner': AeAWADAR/4Ag/3Ak/6AP/2/yAcAcAkAV/+A2/7/7Ah/u///zAC/1/1AXAmAK/9AI
  'my cards: kraken': AdAnAMAFAIAnABA0/7AzAI/3AqArAiAm/4A7/+/hAs/mAG/1/1AE/vA3A0ATABAB
  'my cards: menace >= 1': APAF/5///7/5/8AJ//AH/3//AN/4AN/zAC//AAABAMADAA/9AD/7ADANAOAA/+AB
  'my cards: menace >= 10': ALAC/8/5/3/7/+AO/7AI/9ADAS/4AO/4/6/8ABABAOAE/9/7/5//ADAOAQ/6/+/+
  'my cards: menace >= 11': ANAF/7/9/6/6AAAPAAAJ/4ACAQ/zAK/2/4/8/9AGAPAD///7/7/5ADAKAQ/8/5/8
  'my cards: menace >= 12': AGAFAEAA/2/5/2AN//AC/9/7AU/2AO/3/9AA/4AEAQ/+/5///9/7/+AMAO/7/7/+
  'my cards: menace >= 13': AGAG/9AA/+/+/4AO/8AI/2//AU/2AI/5ACAC/7ADAPAA/4/8AD/9AEANALAAAC/+
  'my cards: menace >= 14': AOAFAB//AA/9AAAMACAG/1ACAQ/vAN/3/8/9/9ADAK/8/7AB/5/9ABAOAKAD/7AC
  'my cards: menace >= 15': AMAG/+/6AB/+/2AOAFAD/4/6AS/4AN/4/6AB/5AHAJAAAB/9/9/3ACAMANABAA//
  'my cards: menace >= 16': AsAf/+AP/8/jAAAm//AF/2ABA4ASAw/V/6AA/+/rAu/kAA/2/5AD/lApAqAP/pAB
  'my cards: menace >= 2': AGAE/////4/+/3AOABAD/7/5AS/2AR/4/8/+/7AJAJ/8/6/5AD///+AKAJAA/9AD
  'my cards: menace >= 20': AXAX/5//ACAk/5AT/8AV/z/7AfAQATAW/5A/AB/2Ab/u/5/+ALAI/4AcAd///9AB
  'my cards: menace >= 24': AeAb/4//ACAb/0AgAEAX/yAIANAfAeAcAGBCAK/8Ah/mAFAK/+/6/uAeAZAM/y/3
  'my cards: menace >= 28': AeAa/2AP/1Am/0AjAOAWAB/+AZAjAVAa/1A5AJ/sAg/lAK/y/6/0/wAdAcAN/1/8
  'my cards: menace >= 3': AHAG///5/+/9/6AJ//AD/6//AN/wAK/4AB/8/4AKASAD/8/9AC//ADAKAR/8AA/+
  'my cards: menace >= 4': AGAGAD///2/7/3AM/8AH/8/9AO/vAP/7/6/9/5ABAMAA/8AC/5/+/9AKANAB/8AA
  'my cards: menace >= 5': AHAC/7/5/4/4//AHACAD///8AN/0AN/1/8/8/8AFAP/9AB/7AE/7AEARAO///5AB
  'my cards: menace >= 6': AMACAA/+/9/7/5AQADAD/5AAAP/yAR/2/8/9/8AEALAF/9/8///4/9ANAQ/8ABAB
  'my cards: menace >= 7': APAB//AB/2/5/4AOACAEAA/+AO/2AO/2/7/8/4AKARAEAC/9AB/7ADAKAOAB/8/+
  'my cards: menace >= 8': AOAH/6/5AA/5/7AJ/+AL/7ACAN/2AJ/1/6/9AAABAJ/8/9///+/2ACAPAK/9/9AC
  'my cards: menace >= 9': AOAG/6///7/+/1AO/9AD/8//AQ/zAK/3/9AC/9AJAJ/8/+/5AA/6ADAQAOAAAA/+
  'my cards: parrot': BgBuAHAPAAABAGB5/6AaAC/9B1BEB2/+ABA7AA+7CN+TAA/2AB/6/SCLCQ/1/S/9
  'my cards: powder-keg': /A+yAK+nAB9uAJ+oAK7zAC/5+/8g+q+bAK7b/0Ao+jBJ//AJ/7AGAk+j+aAHAS/1
  'my cards: purser': AoAfAD/8/0/A/5Ac/9AH/5/3Aq/8Ab/RAA/gAA/kAq/jAAAIACAB/vAiAnAF/sAE
  'my cards: rats': /8/2AKAA///WAG/4/4/oAE/+/3/n/0/jAE/OAJAN/5AYAC/6ALADAV/1/0/2AF/x
  'my cards: salvo': APAW/5AA/9AD/+Aa/2/1/1ACAcARAO/r/7AJAG/5AV/zAI/4AHAA/yAOATAA/2/5
  'my cards: stowaway': BMBP/5An/4BO/3BzAHAo/+AJBdBnBzBC/0CS/1+9CA+hAJAEAK/9/KBsCN/7/R/1
  'my cards: tag crew': AIAFAC/8/8/7/2AM/8AD/+/9AN/1AN/4ACABABAHAL/+AA/7AC/8AFAKAK///6AB
  'my cards: value >= 1': /x/+/7Aw/9A8/9AIAC/s/7/6/kA3AIAW/9BB/6AYADAW/9/7/6/8AQAI/8/+AN/6
  'my cards: value >= 2': /M/a/7BV/7Bs/6/h/+BY/5AB+qBv/gAl/6CN/+BC/bBL/5/7/7/4A2/g/Q/6Ax/5
  'my choice': /J/b/9/8AC/f/0/Y/58SAMAC+l/s/U+4AA/DAEBL/NBsAGADACAJA//S/F/2A6/0
  'my discard: boarders': AK/8/3AM/1AAAA/kAAACAD/7AU/n/yAFAAAF/6Aa/lAL//AJ/1/8AS/p/uADAKAM
  'my discard: carpenter': AJACAJAHAAAe/wAG/3AJAL/8AAAAAJAoAFAGAC/2/+AN/+AI/9ABADAJAD/1AN/3
  'my discard: chart': APAd/0/8/8/+AKAd/8ASAD/yAhABAiAi//AZ/2/xAr/u/2/8AB/z/7AfAlAN/7AL
  'my discard: cost <= -1': /2/1ABAMAK/1/5/2AG/5AAAG/+/1/yAB/9/vAM/7/wAC/6ADAKABAG/yACAEAFAL
  'my discard: cost <= -2': AG/2/8/7AM/tAL/y/1AEAK/0/x/x/9/2/0AAAHAA//AP/5/yAF/0AG/3/7AOAF//
  'my discard: cost >= 1': AmAkAAAS/7/xAAAeAHAB/1ACA6AGAi/8ACAD/7/tAj/r/8/+/+/6/sAdAq/7/q/6
  'my discard: cost >= 2': AjAl/+ASAA/x/6Ae/9AD/4/8A2AJAe/7/6AK/4/yAl/u/+//AC///zAnAl/+/t/3
  'my discard: cost >= 3': AqAh//Aa/2/kADApAAAA/5/3A/AHAf/s/7AEAA/0Am/n/4//AB///vAeAgAB/pAA
  'my discard: cost >= 4': AmAP/7Al/8BPAEAfADAx/8AFA2AVAYA7AKBJAC/2AS/u/8/+AF/4/xAYAbAQ/w/9
  'my discard: cost >= 5': AR/8ABAI/6AWAM/7AEAEACAAAi/q/8AVABAE/1AL/7AFAA///5/7AK/2AEANAC/6
  'my discard: cost >= 6': AUACAGAIAAAPAAARABAUAHADAT//ASAVALAVAJ/xAX/sACAD/+///yAWARASAG/3
  'my discard: cost >= 7': ALAC/+AG/6AJAHALANAaAL/6AIAQAPAFAFAZAB/1AT/qAAAIAAAD/2AaAP/1/9/3
  'my discard: cost >= 8': AVAOAJ/4AMAJ/1AOAFAO/9AHASAKAHAVACAT/w/8AV/w///zAKAM/9AFAW/4/8/3
  'my discard: cost >= 9': ACAQ/7AB/5AMAKAEALAHAN/z/9AD//Aa/8AdAI/xAX/1/4/7AEAMAGASALAK/3/5
  'my discard: deckhand': //AMAD/0AKAJABAQ/2AG/1/9AJAaAMAA/2AY/3AGAO/6AAAFAC/8AKAK/8AIAJAE
  'my discard: grapeshot': ASAbAHAYAE+5/xAdAB/j/7AKAgALAR/PAG/T/z/0Af/6ABANAHAG/zAYAP/2/o/5
  'my discard: gunner': AIAKADAGAA/wAAAH/z/2AG/5AR/5AH/4AAABADAFAMAC/9/z/+/7/6AOAN/4/3AN
  'my discard: kraken': /7ALADAHAIAV/6AL///+/8/8ASABAKAFAEAX/9/5AVABALAJADAOACAPAL/8/yAH
  'my discard: menace >= 1': /9/+AE/yAG/8/9AHAF/+/x/1AJAB//AF/8/5/0ABAMADAAADAA/5AAAHABAGAI/8
  'my discard: menace >= 10': AIAC/6/jAEAB/9AE/2AFAA/8AKAFAIAGAG/8/2AB/+AIAE///4AD//ABAH/8/9/3
  'my discard: menace >= 11': ACAIAC/w///7AB/8AI/0ADAIAJALAC/+AA/8AE///9AQ/4/6/2/5AHAF//AH/+/9
  'my discard: menace >= 12': /2/9/1/xAE//AF/9AGABAB/4AJACAGAG/1/3AAAJ//AF/1/3/8AAANAH///4AB/8
  'my discard: menace >= 13': /2/+AG/u/5/+/6/vAA/t/+/6/9/sAA/9/+/zADAI//AW/2/8/3/4AB/z/+/2AH/3
  'my discard: menace >= 14': AE/5AH/2/1/8/2/z/4/sAH/9///o/0/9/5/u/4AD/0AIAF/+AC/6AOABAA/1ACAD
  'my discard: menace >= 15': /8AGAK/8AAAB/2/vAJ/2AAAD/y/t/3/8/2/wAIAT/0ALAA/0AC/0AI/9/3/7/+AE
  'my discard: menace >= 16': /y/+/3/xAD/cAC/8AN/tAIAB/6/p/8/e/2/cAL///lAD/2AD/3/4AG/6/sAEAN/7
  'my discard: menace >= 2': /4ADAD/tAE/x/4AI/7AGAC/8AIAC//AF/3AH/+AKABAQ/2AD/6/9AO//AGADAD/2
  'my discard: menace >= 20': AKAB/6ADAL/8/2/5/9AB/4AM/9/7AC/0ABAF/6AH/5AD/7AIAB/+AMAPAA///9/0
  'my discard: menace >= 24': AK//AF///8/v/7AAAIAEAJ/zAJ/5AN/8/z/7AHAJAD/+/z/1AC/8AMAIAE/6/4AK
  'my discard: menace >= 28': AA/zAC/0AF/1AJ/5/3/y/6//AO/8///8ANAI/zAO/9AE/6/0/0/1ALAMAC/8/3/1
  'my discard: menace >= 3': /8AA/2/vAG/8/8AAAF/5/1/6AKAE/6AA/5ACAHAHAEALAIAEADAGAJAHAE/7/9/9
  'my discard: menace >= 4': /6/+/2/vAF/y//ACAI/1/9ABADAG/9/7/3/8AH/+ADAM/2/2AF/zAI/9AK/9/8/0
  'my discard: menace >= 5': /2/8/+/w/8/8/4AAAA/6/9AH//AEAKAEAIAA/5AIAJAG/+/9///3AK/9///4ABAD
  'my discard: menace >= 6': /7AJ/4/w/9/4/0AKAEAA/+AGAJAJAIAE/3/8/1AN/+AEAC/8AB/0AJAEAI/7AA//
  'my discard: menace >= 7': AGADAE/w/7AB/1/9AJ/6/8ACAKAN/9AG/1/8/3ANAAAGAH/1AI/8ACABAKAI/8AC
  'my discard: menace >= 8': /7/8/7/wAG/8AC//AD/1/xADAHAIADAE/4///9AAAEAF/9AEAA/6AI/8ACAEAB/4
  'my discard: menace >= 9': AEAFAE/x/+/4AAAFAE/1AFAEAKAG/6AG///8/zACACAF/6/1AEADANACADACAB/0
  'my discard: parrot': AFADAD/nAC/WAKAC/9/wAA/5/8/i/v/l/8/Q//AM/rAMALAJAD/zAH/v/9/+ABAB
  'my discard: powder-keg': AVAgAOAuABBf/9A8/0BX/3AHAnA2A4BfANB8/x/gBD/LAFAMAK/x/dBHBIAM/jAP
  'my discard: purser': /0/2/8/0/4/kAP/3///zAGAI/4/r/s/x/1/pAJAI/wAN/7AM/0/1AP/w/4ABAQAI
  'my discard: rats': AF/+/4AJAJ//AEAEANANAJ/2/5/5/u/7/5/w/9AM///9/1AMAF/0/3/5/vAG/z/7
  'my discard: round-shot': /g/0AC/V/7AZAC/7ACA7/2/9/d/r/0AeADACABAY/zAV/+///6/7AT/0/1AAAFAD
  'my discard: rum': AJAS/7AC/1/hAJAQAD/k/4AEAUAAAJ/XAJAPAAAHAO/9/4/3/3ACAHALAO/9/+AD
  'my discard: salvo': AHAF/4AD/zAB/zAD/zAFAH/3AMAKAC/8/8ARAFADAHACAE/+AK///0AAAOAC/9AH
  'my discard: stowaway': AB/9AB/x/2/3/0AEAD/o/1/8AF/i///w/0/yAFAL/2AJAAAD/3/2AF/2/8AEAEAC
  'my discard: tag crew': AHAJAD/qAAABAG/5AH/6/4/4AJANAKAD/3AEADAOAHAPAH/7AE/1ALAHANAJAGAF
  'my discard: timber': /o/zAB/oACAC/4/v/+Ag/+/+/qAD/4/1AAAi/6Ac/uAj/9/7/7/7AZ/w/vAEAW/6
  'my discard: value >= 1': /7AE/8/t/8///+AI/+AZ/8/7AB/7AJACACAN/5AKAFAL/8/7/9/5AMAIACACAD/8
  'my discard: value >= 2': AhAa/5AM/3/XACAWAD/g/7//AoAAAW/kAA/0/4/9AY/7/7/9/7/2//AaAb/8/v/9
  'my gold >= 1': /3/h/7/DAE/2AA/h//BpAKAMAo+t/VBWAD+QADAw/RA/ACAK/0/9Ak/m/Q/7Ae/5
  'my gold >= 10': ADAEAAAFAAARAAAHAAAMAAAAADAMAHANAAAWAA/8AJ/6AAAAAAAA/+AJAJAA/+AA
  'my gold >= 11': ACADAAAFAAAOAAAHAAAJAAAAABALAHANAAAPAA/9AH/5AAAAAAAA/9AHAHAA/+AA
  'my gold >= 2': /0/xAI+5AEAMAA/qAJDS/z/zBT+w/tCDAF+0ABAO/3AkAJ/+AJACAS/u/pABAY/1
  'my gold >= 3': /q/qAK/2/2A9AE/oAEC+/8AKBGAa/zB+/+Ae/4Ak/xAjAH/5ACANAf/t/f/6AZ/w
  'my gold >= 4': /k/a///5AEBG/+/hAAAzADAEAA///oBIALAw/6AR/MAm/7ALACADAZ/g/aAKATAE
  'my gold >= 5': /zAEAD/5ABA9/9/8/8AqAF/3AFAGANAw/0BIAKAJ/9/4/7/6AC/3ADAKAHAQ//AF
  'my gold >= 6': ALAF/9AE/2Am/0AB/zAh/y/xAQAXALAt/6A7/y/yAR/vAB//AOAK/6AVAC/yAIAM
  'my gold >= 7': AKAJ//AJ/4Am/7AW/xAe/yAJADAfAFAmAHAmAF/yAR/3/8/+/6AN/wAeAc/5/0/4
  'my gold >= 8': AHAIAAAJAAAWAAAOAAAXAAAAAHATAOATAAAhAA/5AS/0AAAAAAAA/7AQASAA/8AA
  'my gold >= 9': AFAGAAAEAAAUAAAIAAASAAAAAJAPAIAVAAAbAA/7AN/4AAAAAAAA/8AJANAA/8AA
  'my hand: boarders': AB/zAEAN///z/7/uAE/m/1/2/tAI/2+nAJAC/yAF/4AX/5AH/0AHAE/3/sAJABAJ
  'my hand: carpenter': AF/2AFAG/8/zAG/6AA/2AC/+AEAAAAAg///nALACAS//AKAAACABACAH/xAGAA/+
  'my hand: chart': AXAI//AJ/0/5AEAZ/9AFAMAJAYACASAZ/z/9/z/5Ai/nAD/8/2/3/vAYAPAF/u/1
  'my hand: cost <= -1': /5/+ALAAAO/sAH/8AO/1/8/4/3/0/p/7/4/u/1AP/rAB/7AI//AA/6/7/4AKAM/z
  'my hand: cost <= -2': /7/+AIAEAE/vAM/t/+/9AE/5/zAD/0/6AC/yAD///wAOAJAA/1AOAN/4/zAF///z
  'my hand: cost >= 1': /h/+AHAa/4/Q/zAQ/z+g/8AD/NAwAM/k/y/eADAKARAQ/3AB/6AGARAQAE//AA/6
  'my hand: cost >= 2': /d//AIAfAJ/T/uAK/2+j/8/8/EAoAA/lAC/hAIASAIAb/+AIAC/1ANAO/+AFAC/x
  'my hand: cost >= 3': /nAIAJAi/+/M/8AF/z+q/9/4/QAlAE/ZAF/tABARAPAJ/3/1/5AIALALAF/0AP/8
  'my hand: cost >= 4': /2/zAAACAL+sAI/jAJ/CAK/8/m/4/h9n/6+5//AK/pAV/6AMAI//AT/h/6/1/9AG
  'my hand: cost >= 5': /2AB/2Af/9AS/8///1/SAL/0/vAc/1+6ACAFAI/2AOAP/1/2///3/4/6ABAP/0/0
  'my hand: cost >= 6': ADABAI/7ACAF/+AKAC/tAJAKAGAN/z/w/6AD/6/5//AQ///5/9AAAJAAAAAG/0AP
  'my hand: cost >= 7': AEAA/9ALANAB/xAIAAAH/0AFAUANARAQAAAM/5AAAFAB/3/3AK/1AF/4AKAL/4/z
  'my hand: cost >= 8': AA///y/9/8AB/xACAC/7AD/yAK/6AL//ABAT/3AGAK/5/4APALABAF/4/6AGAK/z
  'my hand: cost >= 9': AE/2AM/5AJANAJANAF/7/0AIAL/9AJAAAEAH/1AGAL/1/8ACAC/xAIAKAO/1///8
  'my hand: deckhand': AJ/l//AW/+AO/2/p/1/2AQAF/+AN/zAG/+AP//AZ/mAfAF/9AIACAH/x/R/6AcAE
  'my hand: grapeshot': /H/6ADAOAIAWAE/k/6++/x/9+4As/wBM/zAPADAc/qAsAL///2ADAM/d/a/7AM/y
  'my hand: gunner': ANAF/5AKADAM/xAI/7/6/+AJ/9AEAGAEABAX///+AS/x/2AP/4/1ABAIAc/8/1/8
  'my hand: kraken': /4AP/zAHAKACAN/7/2/+AC/6AS/8/3AH/zAOAB/3AT/uAGAJ/2AO/9//AM/3/0/1
  'my hand: menace >= 1': /7/1AFATAAAS///7/7/f/3/1APAA/1AfAL/9/1Ab/2AVAIAD/6/4AR/x/w/4AJ/x
  'my hand: menace >= 10': AF/6AFAK/2ASAE/+AK/xAKAJAJAI/wAWALAE/4Ac/uAhAOAN/+ADAVAC/mAAAI/y
  'my hand: menace >= 11': AI/5/+AM/7ARAD/4AM/x/8AJ/8AP/9AW/0AH//AM/+Am/9AJ/7AFAO/y/w/9AB/3
  'my hand: menace >= 12': ///+/yAcAFAR/8/7///0/6/2AOAG/zALALAN/6AZ/3AkAEADANAEAI/0/x/yAK//
  'my hand: menace >= 13': AHAQ/2AOAF/5/1AKALADAJ/1ACALAKAWAE/u/z/yAcAFADAI/8/z/wALAMAA/6/7
  'my hand: menace >= 14': ANAI/zAHAH/7ADANAE/9AC/2/8AKAYAdAD/vAK//Af/0/0AKAEAF/0ASAK/v/5AF
  'my hand: menace >= 15': ACAH/9AQ/+/9/wAU/+/3AGAEAHAEAJAUAC/7AF/4AX/wAF/7AAAA/8AFAGAK/8AL
  'my hand: menace >= 16': AKAR/5AQ/8/zAOAE/zAAAI/8/8AAADAPAJAEAB/wAM/1ABAB/+AH/5AOAb/4/yAD
  'my hand: menace >= 2': AIAAAGAhABAB/u/3AM/y/1ABAD/9/7APAIAEAKAa/0AS/9AF/zAGAY/5/s/0AP/7
  'my hand: menace >= 20': AF///3APACAM/0APAPAMAD/yAJAMAPAI/9AOAA/wAW/zAD/5/5ABABAEAP/9AK/4
  'my hand: menace >= 24': AIAPAAAOALAN/4APAC/5/7APADARALADADAN/y/yAG/s/9AC/2AJ/zAWAU/7/7/4
  'my hand: menace >= 28': ABAQ/0/7/4AV/+AM/4/5/2/zAN/8AJATAIAOAMADAY//ACADAHAN/9AKAKAO/w/3
  'my hand: menace >= 3': /8AEALAOAHAT/9/4AM/fAM/5ARAC/+AMAGAO//AZ/0AqADAJ/3/6AX/+/p/yABAE
  'my hand: menace >= 4': AH/1AIAe/3AC/////1/h/4/2AN/8/9Ag/5/+/8Ad/5AlABACAJAAAV/9/q/4AW/y
  'my hand: menace >= 5': AL/6AAAY/4AIAIAB/0/s/7AJACAJ/xAc/z//AGAb/tAq/8/0/5AGAX/y/z/2AEAC
  'my hand: menace >= 6': ///4AHAd//AMAA//AE/oAO/zAKAJAAAhAA/8AJAT/3AYAP/9AK/0AW/x/x/5AU/w
  'my hand: menace >= 7': AN/yANAW/4ARAD/z/z/k///4//AGAFAW/6AF/5AM/vAeAB//AD/5AT/+/g/6ARAH
  'my hand: menace >= 8': ///+/yAd/3AA/6//AB/pAK/9ARADADAcACAPAFAW/6AZANAEAEANAU/u/z/+AXAF
  'my hand: menace >= 9': ///6/8AeALAPAE/5/8/oAH/+APAA/xAb/+AH/0AN/vAnAM/8/zAKAP/4/iAGAJ/0
  'my hand: parrot': //AO/3AO///1/1AS/2/3/4AAAbARAc/y/3/3AF/3Ae/qAE/1/+AL/oARAVAD/s/2
  'my hand: powder-keg': /n/bAG/u/x+HAJ/PAI/aAN/2/N/X/O+gAM+D/zAf/ABCAG///3ANAS/E/P/3AMAK
  'my hand: purser': AB/5/5AH/x/1ANAL/7/xAK/xAOAH/9AFAC/r/4AKAC/zAHAKABAFABANAL/2ABAK
  'my hand: rats': AAAEAH/1AC/tAF/x/+/sAG/0/9/2/9///9/u/6/8AAAL/7AC/+/9AI/6/z/0/9//
  'my hand: round-shot': /k/fAD/zAJAk/v/KAA57ADAD/I/l/X+k/y/2/9BV/OB6ACAGACAGBE/W/V/2BI/+
  'my hand: rum': +n/C/4AI//AW/y+5//+5/+AE/Q/t+7Ce/8/P/9BH+uBl/5AL/4/+A0+5+Z/9A4/3
  'my hand: salvo': /8/7/0/3AE/x/8/zAF/uAOAEAEAH/t/zAGAK/+///yAUAG/8/4APAJADAB/zAGAN
  'my hand: stowaway': AQAN/3ALAGAX/2AM/1AN/xAOAUAjAkAQ/0Ax/z//Aq/1//ABAK/7/zAUAe/3/w/z
  'my hand: tag crew': /7/5ALAXALADACABAB/wAN/2AEAE/wAQAK/6ABAM/5AkAKAMAN/5AQ/v/h/zAQ/w
  'my hand: timber': /U/c///lAF/3AC/jAC9xACAB/d/k/V9P/zAD/6Av/aA6/3AF/+ACAh/c/EAAAjAC
  'my hand: value >= 1': +6/J/3////AP/4/M/86ZAI/7+u/v/E/V/4/n/+Bx/BCCABAI/7AFBr/B++/1Be/5
  'my hand: value >= 2': +c/O/7AaALAX/4/O/9+b/4AH+yAF/ICH/3/XADBQ+6BqAKAFADADA9/C+s//A0/y
  'my hull >= 1': ///9/+/1/+AA/3/9/+AJ/0/4/1/yAB/6/6/9ABAaAHAl/5AFAB//AV/8/6ADAa/5
  'my hull >= 10': AGAP/5AP/+/E/3AKADAPAAAC/8ApAO8w/7AAAD//AJAE//AG/5/7/8AQAQ/7/x/4
  'my hull >= 11': AQAW/9AGAD+6AAAbACAj///7AbAgAY9gAFAOAH/5Ad/3/6AC/4/5/1AQAU/8/u/2
  'my hull >= 12': ALASAG/2//+Y/1AV/7AS/3AAAK/+AQ+A/8/m/7/0AQ/0AIAG/+AD/vAQAN/1/z/0
  'my hull >= 13': AFAM/2/uAF94AD/8AG/S/7AB/7/aAH+Q/5+j/5AJAIABAIAF///2/6AFAA/0AFAD
  'my hull >= 14': AFADAE/w/895ACAH/5/MAF/4AG/dAD+d/++L/9ADAFAFAJAE/5/9/7ADAD/z/8/z
  'my hull >= 15': AGAJ/8/yAB9sACAKAG/EAAAEAJ/bAF+e/3+KAG/4AGAIAA/5/8/2/zAKAOAB//AD
  'my hull >= 16': AAASAA/v/39kADAPAB+z/4AFAJ/LAP+l/29+/4/zAL/9/3/1/3/9/4ANAZ/4/0/6
  'my hull >= 2': /+AJ/5AI/3Ak/4AJ/5/8/7///2ALAMAwADAj/+AMANAUAF/3//ADAMANAG/9AG/2
  'my hull >= 20': AFAS/1/bAF+i/1AS/+/ZACAI/4+pAV/eAD9S/8/sAf/1AD/1AJ/3/uAaAj/9/vAH
  'my hull >= 24': ATAm/8/YAI/hACAm/8/zAFAD/4+8Af/4/597/3/yAo/vAH/+/6AB/0AhAoAA/v/+
  'my hull >= 28': AYAm/2/UAL/4//A5/6AVAG/4Aj/RA/AIAO/0AG/pAz/SACAMAI/5/vA0BH/5/t/8
  'my hull >= 3': ACAEAEAWADBAABARAF/Z/9AB/4AjALBW/6At/3ADAYAS/9ABAG/3AKAHAL/3AE/4
  'my hull >= 4': /zAAAFAN/2Ab///7AB+XAC/7/uAXABA5/9AX/7AVABAVAFAB/5//AJAH/3/4AIAC
  'my hull >= 5': /i/n/+AR/6AD/3/zAD9w/3/5/gAD/2AV/6AAAAAY/vAfAFAD/4/+AK/t/j/1AD//
  'my hull >= 6': /e/c/7/z/7++/9/lAB9M/6/6/P/e/l+2AD/J/7Ak/YA5///6///6Ag/h/cADAg/9
  'my hull >= 7': /e/iAB/3/8+qAD/jAF9j/5AH/Z/Z/X9pAC/E/5Ak/iA2AD/9ADABAW/Z/VADAb/8
  'my hull >= 8': +9+5/7/GAB70/1+s/48LAA/4/U+L+p4g/39H/9BS+lBmAC/+/7/8A/+u+v//Az/0
  'my hull >= 9': /K/LAA/N/479//+7AA9T/3/4/G+v+75P/29b/+A6+1BI/6/5/7/+As+3/G/0Aw/+
  'my turn': /8AB/7/+AE/3ADACAHAC/5/4/0/5///8AEAHACAiACAf/8AEAA/4ATAH/6/7AP/1
  'own distance >= 1': AE/+/6/1AD/8/9//AAAF/3AE/////8/8ADAF/+AhAEAmAC///7/0AXAFAEAEAYAC
  'own distance >= 10': ABAF/3/7///7/2/+AFAJ/6/5/0AA/9/5ABAF/5Ac/6Am/+/+AB/1AZAB/+/5AU/4
  'own distance >= 11': /8AF///7/5AA/4/8//AG//AA/5/5/+/5ABAAAEAfAFApAG//AA/2AcAE/8/5AN/+
  'own distance >= 112': AMAP/+AFAF/3//Ac/3/s/7/9/8/tAg/7///X/2/0Ag/uAF/4ACAD/tAaAZ/z/4/3
  'own distance >= 12': AE/+/9/1ABAC/6AD/5AJ/3/3/+/1AF/8/8/7ACAZ//Ag///+AF/7AY/9/9/+AU/1
  'own distance >= 128': ATAW/7/5/9/5/7AmAE/7/yAM/z/WAa/zAJ/VAC/vAk/gAH/6AIAD/tAeAkAF/s/3
  'own distance >= 13': /5/9AD/4/6/+AFAB/+/6/+/7/7/+AG///8/6AFAd//Ag/6/9/7/9Ab/9ACABAS/4
  'own distance >= 14': /+ADAE/2AA/6AB/9AF/+/9AB/7/0///7/5/+ADAW/9An////AGAAAZ/5//ACAS//
  'own distance >= 15': AA/+AF/5/9/6///+/5/2/5/5/3/5/8/6/9AG/5AY/8Am/9/8AC//AXADACAAAa/3
  'own distance >= 16': /1///7/1AC/1/9/7//AB/1AA/2/x/8/wAE/8/6AY/7ArADAC/6ACAb/+/7/5AO//
  'own distance >= 160': AJAP/5ANALAR//AA/8/9AA/3AEAAAUAY/6AIAH/7AN/+AF/8/3AI/zAcAIAQ/7AG
  'own distance >= 2': /5AGACACAE/3AD////AN/8AG///6/8///4AH/3AhAHAi/8AE//ACAeAI/3/5AX/+
  'own distance >= 20': /x/4/9/6/7/y/7/wAA/Z/3/9/t/1/3/sAB/8AAAl/7Av//AE/8/3Aa/7/0ABAY/8
  'own distance >= 24': /x/5AD/1/+/t/5/z/+/HAC/8/x/w/3/pAF/1/5Ae/1Aw/6/+AA/7Ab/0/p/3AV/8
  'own distance >= 28': /w/2///3/3/qAC/u/7+9/1AF/u/y/0/Y///4AFAk/qAyAB/4ADACAX/u/r/3AcAB
  'own distance >= 3': AB/9///0AD/7/7AEADAN/4/6/6/4AH/+AFAH/7AdAHAm/7AC/4ABAUAH/3/3AT/+
  'own distance >= 32': /w/y/6///1AE/+/z/6+1/4/6/zAF/9/5ABAOAEAZ//Ag/+/9AC/6AX/y/8/7AO/2
  'own distance >= 4': //AG/9/+//AB/3AEAEAN/4/9/1/1AG/4/7/6/7AX/+Ai/4/8/6AAASABAEAAAZ/+
  'own distance >= 40': /z/2/+/9/+/6/1/5/++c/+/5/sAK/8/a/+AF//AQ/2AU/5/+/5/1AI/0/yADAI/3
  'own distance >= 48': /7/2ABAK/3AA/+/7AB+c///3//AHAA/jAD///6ALAHALAF/9AA/1AG/9AC/7AG/+
  'own distance >= 5': ABAEAD/3/7/1/1AC/6AH/5AE/0/2///2///8AEAgAFAoADABAB/1ATAB/5//AU/5
  'own distance >= 56': AAAJAG/y/6/2/5AN/9/FAC/6AL/5AH/a/9/v/+ACAMAL/3/3/8AA/+AGAK/7/3/+
  'own distance >= 6': /7AIABAC/5/8/7/+AAAK/0ADAB/6/+ABAAAF/6AYAAAs/7/4AG/7ATAD/4ACAV/1
  'own distance >= 64': AFAP/7AF/9/8ABAN/7+3/5/9AEAHAQ/e/4/y/7/8AK/7ADAB/4AB/xAOAWAB/y/0
  'own distance >= 7': /3AFAA/zAA/8/5/8/6ABAD/6AA/4AG/z/8AF/5AcAGArAD///8/4AVAC/6/2AQAD
  'own distance >= 8': /3AFAB/2/6/4AEAB/9AAAA/3/9/9AF/z/3AEAEAeABAp/4AF/5/6Aa/8/6/4AR/9
  'own distance >= 80': AcAq/8AM/7AK/6Az/4/d/5AGAaAEAx/l/5/2/8/hA3/VAA/8/+AB/bAqAuAD/g/1
  'own distance >= 9': AC/+ABAB/+/+AD/+/4AI/8AB/8/7AF/2/7/5ABAYAGAlAG///3AAAe/9AE/5AX/+
  'own distance >= 96': AdAr//AV/6/4/7A1AC/e/4/5AVAEA2/l/3/r/3/eBC/U/9//ACAB/eA8A9AD/hAB
  'rise before slot 2 of my board <= -1': AH/7/4AEABAEALAIAKAH/8/8AJ/0/5/+AJAI/2AKAGAN/6/1/0/7AK/zAEADACAH
  'rise before slot 2 of my board >= 1': /0/y/5/y/2AU/+/yAB/0/9AJ/z/5/uAT/2AHAIAE/tAa/0ALAEABAH/k/h/9AN/5
  'rise before slot 2 of seat +1''s board <= -1': AIAB/9AHAC/0/8/6AD/zANAMAF/9/8AK/3AD/0AGAEANAA/z/3/+AC/0AOAO/8AB
  'rise before slot 2 of seat +1''s board >= 1': AbATAIAH/+/9/3AWAAAAAB//AKACAU/4AM/0AD/xAT/t/1/2AI////AHAf/9/6AI
  'rise before slot 3 of my board <= -1': AHAGAJAB/zAQ//AWALAO/0ADAEAMAOAVAHAMAM/xAeAA/zAMAJAJ/7AZAfAC/4AE
  'rise before slot 3 of my board >= 1': AG/+/z///y/5AH/1/8/uAOAG/xAC/qAFAN/w//AF/uADAMANAK/y/1/8/0/y/5AE
  'rise before slot 3 of seat +1''s board <= -1': /2ACAO/4AOAHAO/v///6AD/5/8AG/6/rAI/5AI/9/5ASACAGABAAAC/q/vAA/9AJ
  'rise before slot 3 of seat +1''s board >= 1': ANAG/6AKACAAAC/5AKAO/xAE/6AD/4/3/0AJAO/yAA/4/4/3ANAM/1///+/6AC/8
  'rival distance >= 1': AEAAAA/1AB/+/7/8/8AJ/4AG/3/0ABAB/9///8Ai/7Af/6/5AF/9AY///+AEAXAA
  'rival distance >= 10': /9AHAF/+AAAE/1AG/5AF/////4/8AEAF/5AQADAYAHAaAG/8AAABASAIAF/4AU/2
  'rival distance >= 11': AIAKAC/8/9AFAAAFAEAL/5/+ADABALAIAAAP/7AXAHAiAE/8/5/0AYACAOAFAR//
  'rival distance >= 112': ALAL/6AF/4+X/9AR/8+8AA/3/3/ZAR+y/49YAC/6AP/9/3/+/5/3/8AJAS/8/t//
  'rival distance >= 12': AGAL/7AE/4AO/6AG/8AG/1///9ADANAE/9AK/9ATADAYAF/7AA/9ANAFAMABAL/3
  'rival distance >= 128': AJ//AG/i///L/zAL/+/g/9AH/d/FAC/ZAJ9g/6/8AKACAA/1ABAJ/2/7AN/9///8
  'rival distance >= 13': AFAE/4/6/+AJ/+AFADAJ/6/6/+AIAIAI/5AR/5AQAKAUAD/2AF/9ANAGAH/2AS/2
  'rival distance >= 14': AJAK/9/3AAAJAEALACAP/1/7AFAGARASABAX/3ATAJAeAF/3/4/0AUAIACAAAIAB
  'rival distance >= 15': AFAR/9AD/7AKAAAL/+AOAA/6AEALAMAR/4AV/6AKAQAQAE/9/7/4AKAIAJADAG/4
  'rival distance >= 16': AIAPACAD/7AY/6AM/7AK/8ABAMADAQAU/+AaACAUAJAUAG/+AC/7AIAUAK/5AK/7
  'rival distance >= 160': /x/7AIADAF/4/5/4AO/yAKAM/u/6/l/zAD/7/6/+/sAVAO/3AO/z/6/z/rAKASAD
  'rival distance >= 192': /3AAAGAMAK/2AGAD/7AI/1ADAE/y/x/4/3/1/7AF//AEAFAGAJ/3AJALACAOAE/4
  'rival distance >= 2': /7AD/+AB/7/+ADAGACAQAD/8AB/6AG/6AB/+/8AeAAAoABAAAA/9AeAG/7/9AO//
  'rival distance >= 20': ASAQ/6ACADApADAT/5AX/7ADAJANAaAlAEAt/+AMAVAK/+AEAE/3/9AZAV/+AI/1
  'rival distance >= 24': AYAU/4AJAEA7AAAa/6AM/3AFAWAkAdA//3A5/6/7AhAC/6AB//AA/+AhAZ/+/7AC
  'rival distance >= 28': AbAc/3AH/6A1ABAeACAL/+/+AaAeAcA4/7A7///6Ai/7/6/+/9/0/3AhAf///1//
  'rival distance >= 3': AE/8AA/7ADAB/9ABAHAO/6AF/9/z/8/8AA///5AU//AfAC/4AE/6Ae//AF/6AP/4
  'rival distance >= 32': AfAW//AI/6A2ADAeAE/9/9/3AfAfAeA1ADBEAC/yAm/7/4AF/////6AiAmAC/z/7
  'rival distance >= 4': ADAF/9/3/7/+/5AFACAN/9/6/6AAAG/1AA/7AFAfAGAg/6///6/6AYAHAB/+AV/6
  'rival distance >= 40': AWAY/3AJ/5AR/7AbAE/T/+AFASANAdANAFA0AE/0Ab/7AGABAEABABAfAT/6/4/9
  'rival distance >= 48': AFAQ///+/6/1//AYAH/K/5ABAKAFAU/WACAU/6/7Ac/2/5/6AE/9/wAcAK///3AA
  'rival distance >= 5': /6/8AB/3//AEAAAE/4AO/9///4/7AC/9/7AHACAfAAAg/4/4AD/4AWAIAAABAUAB
  'rival distance >= 56': AJAL/+/7///e/9AP/9+7/9/6AR/7AN+g///6/6/yALAB//AB/5AA/zALAQ///6/1
  'rival distance >= 6': /+AG/9/2/6AC/6AB/8AN/5/7/4/6AA/9AFAJ/6AcAJAiAE/4/8/9AQACADAEAP/9
  'rival distance >= 64': ABAHAC/5AE/d/8AN/5/H/+AGAI/5AS+g///p/6/+AQ/6AA///8/8/zAQAQ/+/x/4
  'rival distance >= 7': //AA/9/8AC/7/3ACABANAA/7/7AAADABADAA/+ATAGAnAEABAF//AVAJ/7ADAL/9
  'rival distance >= 8': AEAE///2/5/9AEAJAEAJABAE///+AIACAGAN/7AbALAl/7AB/9ACAUAFAE/+AM//
  'rival distance >= 80': AFAQABAC/7/K//APAD+q/1AGAE/xAV99//+/AF/xAS/z/7/4/5/6/yAXAQ/3/u/4
  'rival distance >= 9': ADAIAE/4/7///9AE/6AK/4/9/6//AMACAFAG/6ASAJAdAD//AB/0AS/+AI/8AK/9
  'rival distance >= 96': AMAR/7AJAE+VAAAW/6+t/6//AD/qAa+AAA+VAG/zAk/v/5/4AD///rAYAbAC/u/6
  'seat +1''s board: carpenter': AgAYAA/4/8/sAEAW/5/u/6/4Am/0AV/kAF/y///2Ab/v/9/6/6/z/0ATAeABAA/7
  'seat +1''s board: cost >= 1': AOALAIAA/8/0//AKAD/h/+/7AZ/2AN/hAC/r/4AFAQ/4//AB/7/6AAASAHAK/+/2
  'seat +1''s board: cost >= 2': AUAMAD/9/+/vAFADAA/s/9ACAZ/8AC/nAD/t/8//AN/6/+/8AH/1/6ARANAJ/5/9
  'seat +1''s board: cost >= 3': /s/z/7//AD/4/+/pAG/8AJAE/qAC/k/sAC/yAJAW/fAXADALAB//AP/l/l/6AL//
  'seat +1''s board: cost >= 4': /8AN/3AG/+AF/5/5/6/zAIAJAN/+AN/w/5/2AL/5/+ACAH/6/2ALAGAPAA/0AB/0
  'seat +1''s board: cost >= 5': /5AOAMAGAGAE/8AMAB/1/4AGAQAAAE/tABAD/3AHAHAKABAF/0/2AFACAC/3AE//
  'seat +1''s board: deckhand': AWAM///4AA/y/7/+AFAX/6/4ARABAG/0AIADAAATAIASAF/5ACAFAN/8Ab//AM/8
  'seat +1''s board: gunner': AB/7/4/2/1/t/yAM/5/2/7/0AGABAM/4/7/y/4/+AI//AKAN/5AF/1/+AG///7/2
  'seat +1''s board: menace >= 1': AbAF/6AF/9/2/5AIAAAC/5ABAh/8AE/rAGAB/6ALAKAJAA/3///9AIACAU/9AE/9
  'seat +1''s board: menace >= 10': AXAIABAD/+/x/5AFAAAL/9AEAk/wAF/qAC/8/4ALADAJAA/2/7/1AJAEAb/9ADAC
  'seat +1''s board: menace >= 11': AbAFABAJ/3/w//AB//AM/9/5Ag/4AI/oAB/+/9ARAGAJAB///7/3AFAEASAGAD/4
  'seat +1''s board: menace >= 12': AXAJ/6AD/5/2//AA/8AF/5/5Ak/2AF/u/9/6/9ANADAR/4AA/7AAAHAEAWABAA/5
  'seat +1''s board: menace >= 13': ANAR/8AJ/0/8/9AGAD/mAD//Aa/3AK/iAG/m/9ACAF/3AC/8ABAD/5AOAQALACAB
  'seat +1''s board: menace >= 14': ATAE/////9/0AHAD/6/qABADAX/7AC/s/5/n/9/9APAAAE/8AB/8AEAEAMAD/4/7
  'seat +1''s board: menace >= 15': AOAJADAC/7/w/9AIAI/nAA/3AR/1AJ/qAC/vAG/6AQACAA/5/5/9//AHAOAI/9/6
  'seat +1''s board: menace >= 16': /k/qADABACABAG/uAH/7/2AH/z/7/n/yAK/1AHAR/pAX/4/4ALAFAW/n/eAEANAC
  'seat +1''s board: menace >= 2': AbAGAGAK/9/1/6AG/+AC/8/9Ak/wAH/k/+//AEAPAEAHAC/5ABAAAEAKARABAG/5
  'seat +1''s board: menace >= 20': ALAKAMAO/+AAAOAI/5/5AE/5/5///7/s/7AG/4/9/8AGAOALAB/x/7AJAR/v/1AE
  'seat +1''s board: menace >= 24': AA/4/2/6AO/z/8AKALAGAHAJAL/5AC/w/yAF/0/1AA/zAFALAOAHAHAJAG/2/7/x
  'seat +1''s board: menace >= 28': AMALAKANAI/z/0/7AA/8/5AN/+AFAGACAF/3AEACAJ/2AN/2/8AEAIAMAO/8/4AG
  'seat +1''s board: menace >= 3': AYAN/8AJAB/1/7ADAEAMAA/+Ah/3/+/qADAAABAOAIAJ/6AB/8/9AFAFAbABAH/7
  'seat +1''s board: menace >= 4': AXAIAFAH/7/3ABAKAHAG/1ACAj/7AF/sAE/4/7ARAJAP/5/6///3AGAHAXAA/9/7
  'seat +1''s board: menace >= 5': AbAM/7AI/8/x/6AKADAHAA/+Ac/wAJ/lAC/6AEANAKAN/7/8/6AAAIAJAVAFAB/9
  'seat +1''s board: menace >= 6': AaAO/6AL/8/w/6AEADAM/6/5Ad/yAK/q/////8ASAGAJ//AA/7/4AFAIASAEADAE
  'seat +1''s board: menace >= 7': AZAK/5AJ/6/w/+AJAFAG/6/4Ab/2AF/rAF/3/8AIAFAJ/6/8AE//ALAIARAHAK/9
  'seat +1''s board: menace >= 8': AeAL//AF///0AEAHACAL/1/6Ab/4AF/kAA/9ADAPAJAL/9ACAF/4ADABAQAGAE/+
  'seat +1''s board: menace >= 9': AVAIACAK/+/w//ABAEAI/5AEAl/x///l/7/4ABALAEAP/7/6AF/4ACAGAZAEAG/8
  'seat +1''s board: purser': /i/w/z/+AF/6/z/bAL/z///3/r/9/b/6/+/0/6AR/RAgAC//AM/2AW/d/S/4AH//
  'seat +1''s board: tag crew': AZAIADAC/+/w/4AG//AJ/4/5Ae/zAC/oAA/4ACAOAHALAB/7/8ABALAHAXAHAD/7
  'seat +1''s board: value >= 1': AbAHAEAD///2ACABACAK/7ABAd/7AE/k/8/4ACAKAMARAA//AA/9AJAHAVAFAFAF
  'seat +1''s board: value >= 2': AIAH/8AA/4AA/6AM///m/4ABAa/+AG/vAA/u//AAAR/5AB//AA/3/7AHALAD/5/3
  'seat +1''s cards: boarders': BKBU/5AHAJ9r/xBO///k/9/6BRAiBQ+HAB+ZAC/RBi+7ABAEAFAA/fBYBxAA/Z//
  'seat +1''s cards: carpenter': ARAPAC/o/7/3/8AUAF/uAC/7Ac/8AY/rAG/4/6/4Ad/z/5/8AC/9/yATAP/9/+/5
  'seat +1''s cards: chart': /k/3/1AWAK/v/4/3AA/I/9AA/kAC/3+7AA/yAGAI/+AK/5/4/6/6/+/t/t/xAI/t
  'seat +1''s cards: cost <= -1': ASAI/9/7AAAaAGAZ/2/9/+/2AJATANAQALAZ/4/vAZ/sAI/2/5/6/7AiAa/6ADAH
  'seat +1''s cards: cost <= -2': AHAKALAG//Ac/9AYAJ/zAGAFAHAVAMAV/4Ag///5Af/xAHAA/8AF/7AcAk/9/4/6
  'seat +1''s cards: cost >= 1': /5AE/+/0/5/t/7/+/8AV/6/7/4/g/+AO/9/Z/6A3ACA2/9/6/9/6Ay/////4Al/4
  'seat +1''s cards: cost >= 2': /7AE/9/2/6/s/5AA/7AU/4///3/h/+AN/4/Y/8A3ACA3///8/9/9A0AAAC/9An/4
  'seat +1''s cards: cost >= 3': /z/7/8/+/7/j/5/w/9AS/9/6/v/b/0AM/3/D/+BE/3BH/+AA/9/7A6/5/5/6Az/8
  'seat +1''s cards: cost >= 4': APAP/8AC/9Be/7AI/9CK/5/6AKBXAOCG/4CA/5ArAPAx/7AAAB/+AlARAe/6Aa/8
  'seat +1''s cards: cost >= 5': AuAl/6/7/88+/7AgAE+/AF/5Ay/uAh9lAA9b/6AIA4/6/7/6AE/4//AtBE///y/+
  'seat +1''s cards: cost >= 6': /l/VAI/n/z/l/3/T/8/y/4/0/m/P/Q/l/1/QAGAp/IBFAF/+AJ/1Am/P/aAEAU/3
  'seat +1''s cards: cost >= 7': /l/pAD/+/3/u/u/i/7/b/6AA/Z/i/b/g/y/CABAQ/SArAA/0/9AGAI/f/WAEALAM
  'seat +1''s cards: cost >= 8': /z/l/z/w/+/j/u/e/3/YAN/0/Z/z/d/fAA/WAKAS/VAq/+AMAN/8AH/c/J/9AUAB
  'seat +1''s cards: cost >= 9': /j/sAC/+AI/u/8/WAF/oAOAJ/b/k/Q/P/2/H/7Ab/VA2ADAG/zAKAJ/O/hAGAI/2
  'seat +1''s cards: grapeshot': BSBj/3AU/9+A/6Bi/4/U/zADA++uBp/AAJ9L/9/dB9/J/6/1AI/z/pBwBtAH/m/6
  'seat +1''s cards: gunner': /w/o/8///2/nAF/f/8/YAIAA/q/o/p/p/+/JAIAR/kAlAN///4/8AK/f/j/9AC/0
  'seat +1''s cards: kraken': /v/vAAAF/4/qAD/aAB/UAAAC/X/z/W/aAF/GANAY/QA1//ACAA/0AS/O/M/uAB/7
  'seat +1''s cards: menace >= 1': AE/+/8/zAAAM/4AA/+AD/9/8AF/1AA/8/8AH/6ATACAZ/6AB/8AAAUAE/7/5AQ/5
  'seat +1''s cards: menace >= 10': /7AEAD/y//AIAA///7ABAA/6AJ/6/+AA/9AG/9AR/6AU/9AAAB/2AV/9/5//AI/5
  'seat +1''s cards: menace >= 11': /6/+/6/q/5ALAB/+/5/8/2ACAJ/8/+/6/9AIABAVACAX/9/3/9/2ATAA/5/8AL//
  'seat +1''s cards: menace >= 12': /5AC/6/z/7AL/9AF/5/5/4/6AE/2///7/4AH/9AUAAAb/7ABAC/1AUAD/+/8AO/2
  'seat +1''s cards: menace >= 13': AE/9AA/s/+AI/6AA/8/7/+/6AH/5/+/7/5AH/9AZAEAb/6/5AC/6AT///2//AN/3
  'seat +1''s cards: menace >= 14': /7AA/+/u/2AM/9ADAA/5/6//AJ/7ADAA//AE/+AT/9AW/4/7/5/7AR/9/7/5AK/8
  'seat +1''s cards: menace >= 15': /8AB/9/w/6AM/8AB/7/8/9/5AE/5ADAA/8AE/7ASAAAU/6//AA/7AVAC/8/9AL/3
  'seat +1''s cards: menace >= 16': /b/RAA/6/7Ae/v/C/2AB/7/5/f/x/EAQ/8AG/6A5/GBKACAA/9AFAn/O+9/vAYAB
  'seat +1''s cards: menace >= 2': ABAAAA/u/+AKABAAAE/4/4ABAH/8///8/8AC/8AS/+Ac/6/+///4APAB/8ACAJ/6
  'seat +1''s cards: menace >= 20': /1/vAM/7AE/e///jAI/l/////v/V/r/X/4/E/5AO/YAc/5ANAEAFAX/a/h/t//AC
  'seat +1''s cards: menace >= 24': /k/q/9/z/1/m/9/k/5/ZABAC/q/g/k/f/4/FAEAa/eAe/8AIAHACAE/q/q/uAJ/8
  'seat +1''s cards: menace >= 28': /1/r/+/uAN/c/1/jAH/iAGAH/3/V/x/gAC/B/1AO/eAiAM/3AG/9AI/c/k/rAAAC
  'seat +1''s cards: menace >= 3': ACAA/9/v/5AK/6/+/8ACAB/5AJ/1AC/9/4AE/5AW/7AZ/9/4/9/9ATAE/3ABAK/5
  'seat +1''s cards: menace >= 4': /9//AA/0/5AJABAD/7/9//ABAK/6AAAA/8ACABAX/8Aa/9AC/9/8AU/8/5/4AO/5
  'seat +1''s cards: menace >= 5': /7AEAE/r/6AN/3AEAB/7/9ABAC/5/6/7/+AG/8AUABAU/8/5/5/8ASAAAA/7AM/7
  'seat +1''s cards: menace >= 6': AB/+/5/t/9AI/3///+///8/4AD/+/9/8ACAB/4AaAEAX/6ABAC/5AS/8/+ACAO/8
  'seat +1''s cards: menace >= 7': AD/8/9/t/6AI/5AF/6//AA/+AB/3ABAC/6AH/3ASABAS/6AC/5AAAVAC/6ACAI/3
  'seat +1''s cards: menace >= 8': AE//AD/zABAG/7/9/+/5AB/5AH/6/6/6ACAF/3AW/9AV/7/4AC/9AUAB/3/6AJ/4
  'seat +1''s cards: menace >= 9': AAAD/+/r/7AI/9AE/7/8AA/9AE/1AC/7ABAC//AX/7Aa/8/5/8/5AQAAAA/5AK/5
  'seat +1''s cards: parrot': +X+F/3/h//AA/49qAI/b/1/8+H+v90/fAF+0/6Bo9MCg/+/6/7/2BQ9c9T/4BA/5
  'seat +1''s cards: powder-keg': A+BA/+AkAJEZAOBTAJEW/y/8BEC5BNFKAJFOAE/xBu/f/0/1ALAG/rBaBaAAAB/7
  'seat +1''s cards: purser': /S/a/1AHAEA7/y/FAEAP/7AA/RAU/HAlAAAxAAAt/FA9/+ABAFAHAm/S+9AAAY/+
  'seat +1''s cards: rats': AQAJ/2AG/4AcALAL/5/0/1/+ANANAZAVACAm/1/0Ai/t/8/9/5/w/7AcAbAJAAAD
  'seat +1''s cards: salvo': /2/4/+/3AE/9AA/kAI/1/5///w/Z/g/8AJ/3/1AS/mAsAD/1AE/2Ad/d/h/9AX/7
  'seat +1''s cards: stowaway': +n+fAL+6AJ+N/x+B/2+hAD/8+q+N99+SAI9TAJBO9iB3AGAI/9AABM9/9sAEA//+
  'seat +1''s cards: tag crew': AB///9/p/4AFACADABAB/9/+AF/5/+/7ADAG//AR/9Ab/8/7/9/+APAB/8/5APAB
  'seat +1''s cards: value >= 1': //AG/+/3/7/u/8AA/8AW/7/+/4/fABAO/9/Y/6A2ADA3/7/5/+/4AyAAAB/5Am/8
  'seat +1''s cards: value >= 2': AtAz/9/t/79j/6A1/7+//9//Al+fA0+N/69I/7/6A5/0AA/8/8/6/2AzAz/9/x/4
  'seat +1''s discard: boarders': /4ANADAAAE/8/3ANAEAEAEAJ/i/9AP/vAI/lAD//AIAAAJAE/3/1AA/9AT/8/2/4
  'seat +1''s discard: carpenter': ASAM/3//AD/0AAAKAM/1/7AD/9AGAD//AI/nACAEAI/4/9AAAI/7AHAL/7AD/3/1
  'seat +1''s discard: chart': /q/0/z/1AO/p/+/oAM/x/9/5/u/x/l/rAH/0AEAM/kAR/z/2/+AOAJ/2/sAC/2AA
  'seat +1''s discard: cost <= -1': AO///4/3AF//AIAOAB/w/z/9ASARALAeAJAHAK/2ANAE/1/1AG/+AHAaAO/5/5AL
  'seat +1''s discard: cost <= -2': //AKAG/6AFAL/1AHAM/2AHACAGAGAPAL/0AE/zAIAV/y/zAB/4AEADATAXAHAFAC
  'seat +1''s discard: cost >= 1': /u/i/6/2/2AL/y/l/9AA/2/5/R/8/i/8ABAL/3A5/eBHAGABAC/+Au/d/k/5Ai/7
  'seat +1''s discard: cost >= 2': /k/pAA/wAEAL/9/Z//AA/+/4/U///aAB/6AJACA7/WBBAIAB/4AAAs/h/c/2Aj/4
  'seat +1''s discard: cost >= 3': /i/g/6/r/9AY/w/c/7AD//AB/X/v/j/3/zAF/8A3/UBKAEAA/9/2A3/d/f/+At/5
  'seat +1''s discard: cost >= 4': /m/k/6/q/7+w/w/Z/4+uAGAC/N/a/c+d/z+bAHAn/WA6/+//ADAGAl/X/Z/wAb/9
  'seat +1''s discard: cost >= 5': /+/zAL/1AIAL/8/3/0AO/6/5/V/3/+/3AC/0AIAK/3AZADAB/1/1AV//AH/uAJ/+
  'seat +1''s discard: cost >= 6': /w/+/5/z/z/3/x/y/3/zAK/9AA/0/lAI///tACAS/0AdAL/4AHAFAO/1/6AB///+
  'seat +1''s discard: cost >= 7': /2ADAF/y/zAHAJ/sAE/y/3/2/s/x/+/oAE/k///6/hAbAJACAOAGAA/z/2/vAK/z
  'seat +1''s discard: cost >= 8': AE/5AJ/8/3/y/6//AK/wAAAAAB/p/q/2/x/7AAAT/xAd/0AI/1/yAC/r/q/v/8/6
  'seat +1''s discard: cost >= 9': AE/vAOAE/6/2/3/qAEAC/zAG/1/2/q/8/y/r/8AT/mAJAL/2/+AGAE/m/rAGAN/1
  'seat +1''s discard: deckhand': /r/u/yAO/5AD/yABAFAE///7/p/tAJ/3/3/vAJ/9//Ac/2AIAF/4/9/2/s/6AQ/4
  'seat +1''s discard: grapeshot': /w/7/1/3/4BB/7/kADAx/w/3/1AH/vA5/9BEAGAm/tAl/5AJAJ/9Ac/s/dAEAR/9
  'seat +1''s discard: gunner': AFADAIAH/3AKABAEAIAEAE/zAB//ABAGAF/9/6AL/0//AAAI/7/6AJAD/z/v/2AC
  'seat +1''s discard: kraken': /3/r/yAG/y/4AD/u/9/tAE/3/y/u/5/pAI/+AJAD/pAP/2/5/4/4AH/u/oAEARAN
  'seat +1''s discard: menace >= 1': AC/7/4AF/8AL/+//AFADAA/8/3AA/9AW/4AF/5ACAAAd/3/+AJ/7/6AHAG/1AAAB
  'seat +1''s discard: menace >= 10': /3/7/2AB/2AEADALAIAGAD/5AA/5ACAOAGAFACAC/5AT/7/3//AD/2AK/z/0AA/x
  'seat +1''s discard: menace >= 11': /8AAAFAG/6AL/2//AIAA/zAH///5/+AV/0AFAFAJ/6AX/5AE/+AH/+AJ/z///4/9
  'seat +1''s discard: menace >= 12': AFAHAIAG/+AE/2AH/4AOAE/z/6AE//AIADAG/1AGAFAdAEAH/3AC/+ADAB/3/8/4
  'seat +1''s discard: menace >= 13': ANAM/+AM/+AAAFAW/9APAJ//ANAbAJAVAHAHAG/4ALAE//AC/0AH/6AHAK/5/6/3
  'seat +1''s discard: menace >= 14': AJAQ/4/9/5/9AAAP/8AQAGAFAMARAVAK/3AG/6ADAK//AJAMAAAG/0AGAa/7/8AA
  'seat +1''s discard: menace >= 15': AMACAJ/9ADAG/7AG/7ALAG/9ANATAWAc/1AT/5AFAPAH/5AD/6AA/0APAI/z/7//
  'seat +1''s discard: menace >= 16': AIAGACADAJArAFACACAW/3/4ANAKALAl/8Aj/zAIAR/9AFAL/6/5/2ABAOAB/9AC
  'seat +1''s discard: menace >= 2': /4AB/9AI/5AN/8AA/+AC/1AAAB/3AEAO/+ADAFAJAIAN////AD/2/3/8AEAB/4/9
  'seat +1''s discard: menace >= 20': AB/zABABABAMABADAF/6AB/x/0/2/6AQAHAPAGAP/5ARAB/8AGAPAHAEAA/4ALAK
  'seat +1''s discard: menace >= 24': /y/2AM/6ANASAKAA/7AHAG/5AL/9/8//AFAF/7ABAAAEAG/yAD/+/9/1/5/2/8AD
  'seat +1''s discard: menace >= 28': /y/+/2/2/zAK/v/4ALAD/5/7AD/7/5AXADAKAHAC/9ADAHAGABAPACAH/9/1ABAC
  'seat +1''s discard: menace >= 3': /9/6AHAH/+AF/1AS/9/+/2AG/1ADABANADADAE/9ALAd/9/8/9AJAHAE/2///6/y
  'seat +1''s discard: menace >= 4': AF/5//AF/1AE/1AF/+AD/4AH/+AD/8AJABABAGAFALAS/+/9AE/5AKAG///6AA/0
  'seat +1''s discard: menace >= 5': /8AF/1AG/5AC/7AI/8AI/8AF/6ACAAAOAFAAAF/7AJAZAAAAAAAD/3AK/6/tACAA
  'seat +1''s discard: menace >= 6': /9AIAFAL/+AN/+AM/4/+/+/5/7/y/+AG/1/7/+AH//AUAIAK/8///+AD/0/4AGAB
  'seat +1''s discard: menace >= 7': /8AE/0AH/6ANAC///8ALAB/7/6/5ABAPAAAF/6AJAJANAJ/4//ABABAI/3/9/5/9
  'seat +1''s discard: menace >= 8': /6AJ/5AFAGAD/4AO/+AKADAE/8/1AHAMAGABAA/8/8AQ/2/7AG/8/7AL/2/0AA/v
  'seat +1''s discard: menace >= 9': /4/6ABAJ/2AE/3ABABAJ/3/2/0/5//AH/1AB/7/8/8AdAI/8/7/4/6AEAG/8/3/5
  'seat +1''s discard: parrot': ALAJADAIAJAi/8ARAJAfABAAAIAYAOAVACAfAJAEAIAF/8/5/8AL/+AGAT/1AIAI
  'seat +1''s discard: powder-keg': /b/MAE/g/9+C/8/N/59tAF/0/p/E/R9f/69jABAl+3A9/1AKAO//AT+7+uAHAbAK
  'seat +1''s discard: purser': AOAPACAI//AhAEAWABAbAC/3//ANAZAOALAq/5/1AO/+AGAG/yADABAWAaABAKAA
  'seat +1''s discard: rats': ASAK/8AD/1/9/3AN/9AD/+ACADAGAHAeAJACAF/5AV/8/8AHAD/1/+AWAMAJABAD
  'seat +1''s discard: round-shot': ASAc/4Am/9/f/6AiAA/y/5/5AiAQAX+3ACAF/3/+Ag/zABACAF/1ABAkAW/7/8/4
  'seat +1''s discard: rum': AFACAGAT/7AXAD/9//AnABACAC/6AHBH/+/m/6AbADAV/9AI/5AEATAK/+/3AN/9
  'seat +1''s discard: salvo': /9/z/9/w/y/4/2/0/3ACALAE/2/6AB/+AC/z/7AI/nASAFABAMAJAB/y/0/vAN/7
  'seat +1''s discard: stowaway': AFAB/3AG/3AE/yAHAIAXAD/4AEAHAYAP/6Ad/5/7AY/9AJAJAH/9/uAYAV/7/5/9
  'seat +1''s discard: tag crew': /9AF//AQAIAC/9AS/4///2ABADACAJAS/4/4/0AF/8Aa/3/4AA/2AHAEAB/3/9/w
  'seat +1''s discard: timber': AcAg/2AW/4/2/5Ai/9/j/6/9AbAKAjAmAC/wAH/8Af/8/+//AH/z/5AeAl/1/3/9
  'seat +1''s discard: value >= 1': AFAM//Ad/5/3/5AL/8/9/8ABAHAJAM/8/9/3/6AWAIAbAA/+/7/9AVAFAI/7AM/5
  'seat +1''s discard: value >= 2': /w/vAFAGAAA1/3/r/+As/7AC/e/4/rA9/2AA/5Ar/2AwAG/7/6/7Ao/2/1/8Ac//
  'seat +1''s gold >= 1': BEA2/7AJAM/9ABBM/1Ar/z/1BOBMBC9o/2B/AL/eBZ/j/3AJAC/9/ZBNBZAK/u/9
  'seat +1''s gold >= 10': /8/7AA/6AA/5AA/7AA/5AAAA/9/y/7/4AA/uAAAE/3AGAAAAAAAAAE/6/5AAADAA
  'seat +1''s gold >= 11': /+/9AA/8AA/6AA/6AA/6AAAA/9/4/7/7AA/xAAAC/4AGAAAAAAAAAC/6/6AAACAA
  'seat +1''s gold >= 2': ///+/8ANAL/C/5/4/+/o/7ALAPBcAE8m/6Bt/6AL/5Al/6AN/3/zAPACAHAIAP/6
  'seat +1''s gold >= 3': AIARAC/3/z90/2AJAI/F//AIAkAVAH83/8/cACAUAAASAEAPAB/zAT////AL/8//
  'seat +1''s gold >= 4': AOAOAOAJAH/K/yAeAH/4/6ACAhAcAG/GAH/J/3/3AQ/3AO/z/0AAACAgAoAN/3AH
  'seat +1''s gold >= 5': /9/p/3/x/0+6/z/n/1/a/z/9/r/u/k/M/5+nALAi/hAdAJ/7/4/yAJ/U/f/4AVAA
  'seat +1''s gold >= 6': /m/iAN/i/7/b/4/pAA/j/1AD/l/f/j/W/6+4ADAT/bAYAHAEAIAOAM/l/X/8AM/3
  'seat +1''s gold >= 7': /t/uAA/vAA/gAA/hAA/pAAAA/y/d/h/gAA/LAAAU/WAeAAAAAAAAAS/d/WAAAOAA
  'seat +1''s gold >= 8': /z/wAA/wAA/oAA/mAA/pAAAA/z/h/m/qAA/WAAAP/lAYAAAAAAAAAN/k/kAAAMAA
  'seat +1''s gold >= 9': /7/6AA/3AA/tAA/2AA/1AAAA/8/t/2/yAA/nAAAG/zAKAAAAAAAAAG/2/2AAAEAA
  'seat +1''s hull >= 1': AEAG/5/7AC/0/2AE/7AK/7AB/1/+AE/6/8AE/7Aj/+AjAF/////8AW/+/4/+AU/3
  'seat +1''s hull >= 10': A6Az/9ARAC/y//A2/7/oAC/6BAAZA7/T/6AE/9/RA+/O///1/9/6/LA/BHAF/X/4
  'seat +1''s hull >= 11': AgAnABAJAB/t/3AzAC/AAE//AwANA6/e/7/q/6/UA2/V/5AD/9/4/ZAxA9/+/j/3
  'seat +1''s hull >= 12': AkAe/8AD/5/X/+AoAG/B/3AAAj/4Ax/U/2/H///ZA2/b/8/3/6AE/eAxAt/9/p/3
  'seat +1''s hull >= 13': AnAtAHAJAE/2AAAxAB/L/2ABAiAYAy/o/8/vAF/cA4/O/5/5/7/1/TA+A1/7/jAA
  'seat +1''s hull >= 14': AmAiACAL/+/v//AzAE+7AA/5AWAJAq/U/7/h/7/cA//UAA/6/3/5/fAyA6AD/Y/0
  'seat +1''s hull >= 15': AdAl/+AJ///c/+As//+8/4/5ATADA0/O/8/G/6/YA1/i//AAAA/4/XA2Ax/0/h//
  'seat +1''s hull >= 16': ASAk/2/+AC/L/+AyAE+4AB/3AV/zAr+/AI+h/6/dAs/p/4AC/9/0/iAiAq/7/k/7
  'seat +1''s hull >= 2': AEAV/3Au/3A/AEAa/69Z/6/8//A8AaAc/4BEAB/xAl/1/3AB/+AD/rAhAR/8/2/2
  'seat +1''s hull >= 20': //AO/5ABAF+//9AFAF+7/z/3/S++AN/XAB9B/+/tANAE/3AEAB///qAKAGAF/uAD
  'seat +1''s hull >= 24': /o/rAE/h/2/RAB/e///Z/zAD/P+i/m/f/69d/4AT/oAgAAAGAA/5AW/f/s/3AMAG
  'seat +1''s hull >= 28': /V/EAB/6/6ACAL/DAF/RAB/2+0/J+3/0AB++//AZ+xBCAGADAJ/+Ah+/+yACAZ/8
  'seat +1''s hull >= 3': A6By/5CZ//E2/9CYAB7q/9/7A0DgCREGAFEx/4+GCa90/5AFAA/9+ICXBy/2+U/7
  'seat +1''s hull >= 4': AkA9/3A7AEBD/5BGAE8CADADAUBmBO/Y//BzAA/FBO/A/4AF/4AC/DBMA8AB/H/+
  'seat +1''s hull >= 5': AdA2/5AdAB/XAEBCAB98AB//AqAyAz9L/9BC/6/WA+/K/4/9AD/9/UA9A1/3/j//
  'seat +1''s hull >= 6': BIBNACA3ABApAABiAEAIADAGBbBjBm+t/+CC/3+uBo+pAE///9AB+1BrBhAC/BAA
  'seat +1''s hull >= 7': BIBO/6AlAEAS/3BUABAy/8AABkBNBW+i/4Bh/2/BBh+yAE/5/7/6/FBaBmAD/A/6
  'seat +1''s hull >= 8': BRBTAGAl/7AU/3BfABBU/1/7BpBHBR/L/7Bf/7+6Bn+r/8/2///4+9BhBoAF/A/8
  'seat +1''s hull >= 9': BDBCAEAQ/3Ac/5BV/+A4/1/5BcA6BU/dAGA9AA+8BW+1/5/1AH/2/LBVBS/8/MAA
  'size of my board >= 1': AIAN/2Ao/7AX/1ATAAAT///4ATAMASAp/+AM///8Aa/8AD/8/3AB/8AOATAC/4/1
  'size of my board >= 2': /r/wAF/u/9Ai/z/yAJ/tAFAG/j/4/rASAEAK/3AZ/hAbAAAF/8/7AN/o/hADAMAB
  'size of my board >= 3': /w/p/4/0/2AMAG/5/+//AD/5/x/l/u/6/6/2AAAB/xAH/0AM///0AI/7/t/zAL/3
  'size of my deck >= 1': APAIAG/9/8AFAAAV/6AQ/1ADAFABAMAK/+AD/9ASAOAYAFAD/9/4AMALAQ/3AN/7
  'size of my deck >= 10': AjAa/1AHACAW/9AqAOAt/6AEAaAKAkAoAJBD/9/tA7/b/0/7/+/6/5AoA3///1AA
  'size of my deck >= 11': AZAU/3AD/3AR/+AQ/2AY/7ACAZATAWAJ/6Av/3/1Ah/x/6/0AGAD/xAcAp//ADAM
  'size of my deck >= 12': AIAG/1AMAEAGAAAEALAF/wADANAUAgAd/2AZAJ/tAb/oAMAHAB/yAGATAT/9/9AD
  'size of my deck >= 13': ABAS///6AN/8/zAJ/yAIAC/4AY//AV/7AHAc/5/+AP/yACAJAB/zAKAVAIAPACAD
  'size of my deck >= 14': /5/7/+AFAG/1APAM/+/4AMAC/5/9AGAKALAX/0/0/4/3/xAC/9/w/zAH/8ABAN/3
  'size of my deck >= 15': AM//AM/y/8/9AD/4AEAP/2/3///0/5AEANAEACANAT/5AIAB/+AA/0AQAF/7/6AL
  'size of my deck >= 16': //AH//ALANAGAC/1AGAH///9AHANAHAF/+/+/4AE/4AF/+AJ/0AM/zABANAD/6/1
  'size of my deck >= 2': AMAL/8AB/2AE/+ASADAiAAAFATADAPAJAEARAAAOAWAa/5/+/6/4AGAPAQ/7AP/1
  'size of my deck >= 3': ALAPAGAO/8AG/8AT/7AR/7///+AeAPAc/3AWAFASANAdAG/8/5ACAMAUAQABAEAA
  'size of my deck >= 4': ACAH/6AG/6AFABAKAAAx/3AA/4AlAHAd/5AfAAAPAPAjAC//AI/0APAPAK/5AVAB
  'size of my deck >= 5': ARAO/3AH/4///2AO/5BPADAHAIAbAVAL/3Ad/9AQANAUABAGAE//AJAHAQADAUAF
  'size of my deck >= 6': /y/8AGAe/8ATAI/pACBJAAAH+xAc/tAV//Aa/9Aq/jAx/3AGAFAEAm/w/Z/9Ag//
  'size of my deck >= 7': AwA0/1AI/6ACAKA+AHBR/0/6A5/7A7AiAKAVAE/0A6/s/5AF/+/+/zAuA+AG/5/3
  'size of my deck >= 8': AiAI/3/zAI/r/5AgAMAyAJAJAd/zAc//ABAD/4ALAd/+AA//AF/0ANALAo/7/4AF
  'size of my deck >= 9': AgAm/8/3/y/9AKAqAEAgAEAHAnAKAiAP/9Ah/8/zAq/rAAAC/5AGAAA4A/AB/9//
  'size of my discard >= 1': /yADAC/pADAY///8/7An/4/////1AAAr/7ALAAAJAGAWAE/+///8AJ/8/3/+ANAA
  'size of my discard >= 10': AD///8/x/7/p/6ACAL/7AD/9/5/3AD/TADATAH/7/6/5/+ABAM/zAHAKAGAJAL/4
  'size of my discard >= 11': /0AE/5/x/8AA/7///2/s/2AK/rAD/v/q/8/8AHAH/3AR/6/1AF//AJ/4/3AA/4/z
  'size of my discard >= 12': AFAIAIAH/yABADAM/7AD/2AC/5AE/+AI/7AP/4/1/6AFAO/8AH/8/6/+ALAD/4/1
  'size of my discard >= 13': /2/+/2AAAMAC//AA/1AS/7/yALADADAAANAI/3AJAHAB/9AB/5AN/6AKAG/8/7AM
  'size of my discard >= 14': /0///+/+/5/5/5/6AL///0AEAC/4/7/2AL/2ABAC/xAFALAL/7/2///1AAACANAJ
  'size of my discard >= 15': /9/zAB/6ANABAEAFAGAB/8ALAF/5AK/+AIAI/2AK/0AIANAA/8/y/3/z/9/9AEAG
  'size of my discard >= 16': /2AF/4AFAIAL//AGABAA/3AEAJ///3AC//AKAO/2AEAMAFAC/3/7AMAD/7/2/3/2
  'size of my discard >= 2': ABAN/8/0/0AQ/9AJADAy/8/5AC/4AIARAHAM/4AAAMAHADAC/5/+AKAC////AJ/8
  'size of my discard >= 3': AJAQ/4/2ACAV//AL/8Ay///3AF/5AVAPAHAR/+AHAUAPAG/2/9/1ADAVAPAGAEAC
  'size of my discard >= 4': /+AN/7ALAEAB/9AGAB/o/+/6/vAAACAIAE/0AB/9AMAKAF/5AA/5/4ARADACAEAF
  'size of my discard >= 5': /3ALAC/qAG/9//AB//AT/7/9AC/2/6ABAAATAEAO/6AQAE/0/2ABAKADAA/5/8AH
  'size of my discard >= 6': /5/z/8/sAG/3///0ABAZAC/+AK/1/0/7/2AIAAAM/tAS/6AH/7/zAN/q/7ABAH//
  'size of my discard >= 7': AeAe/9/5AH/c/6Ai/6/vAD/4AV/7Aj/5AI/5/1/uAd/j/6/3/1AB/lAnAp///xAJ
  'size of my discard >= 8': /u/2/3///6/m/9/sAK/9/2AJ/tAJ/k/w/1AYACAR/2AOAB/5/7/0AB/u/vAGAF/8
  'size of my discard >= 9': /x/x/1/8AK/2AE/9//AFABAK/+/zAC/uADAe/0AHAF/8AH/5ACAJ/9/6/7/7/+/z
  'size of my hand >= 1': /M/b/7/9AH/l/5/YAD8R/9//+x/o/U+4//+9/8BK/FBtAGAEAC/7A4/W/A//A0/1
  'size of my hand >= 2': /K/YAG/+AD/g/1/RAE8UALAH+t/i/U+8/y/B/8BD/UBn/7AE/4AFA8/W/N/3A4AA
  'size of my hand >= 3': /L/b/9AB/9/b/7/K/18N/9AA+x/r/N+4AD/CAABQ/KBw/9AD/9AFBF/K/L/zAz/5
  'size of my hand >= 4': /f/hAH/q/yBDAD/eAFAC/z/9AV/y/QAl/4BOAOAh/hAY/2AJ/3ACAg/l/K/zAXAE
  'size of my hand >= 5': AKAZAI/+AJBxANAk/5AC/7/1AyAjALBbALCL/7/1AU/wANAN/6/3ACAXAQ/zAFAA
  'size of my hand >= 6': AJAHAN/3AHB3AFAfAO/1/1ALA7AnAcBFACCM///pAg/o/7/3AFAO/wATAC/2/+/0
  'size of seat +1''s board >= 1': AdAP/7/4/0/2/2/9AEAU/0/7AY/5AE/wAC/9AAAL//AKAA/7/+/9AKAJAL/+AIAF
  'size of seat +1''s board >= 2': AOAK/6AK///n/7AXAD/z/2ACAQADAK/6AB/oAB/zAZ/q/8/3AI/2/9ANAY/7/7AH
  'size of seat +1''s board >= 3': AC/0/1AFAJ/5AB/4/3ANAGAG/6AH/y/3/3AH//AG/1AVAKAI/9ALAD/z/+///5/+
  'size of seat +1''s deck >= 1': /0/4/9/w/2/2/5//ACAA/+/3/r/t/9/2/4/yADAg/5AwABABAA/7AZ/+/5AAAV/2
  'size of seat +1''s deck >= 10': /b/Z/8/5AE/nAL/XAF/Y/2AL/U/Q/a/mAL+//zAk/MAn/9AJAB/1AP/J/SAGANAC
  'size of seat +1''s deck >= 11': /v/l/5/w/2/3/+/o/7/5/3/8/j/y/u/kAB/P/4AT/oAY/9ADAK//AB/i/V/9AF/x
  'size of seat +1''s deck >= 12': /s/8AE/x/y/8AG/4AI/xAK/4/vAB/e/f/2/eABAQ/oAM//AL/8AKAS/m/lAD/7//
  'size of seat +1''s deck >= 13': /v/1/0/6AN/1/y/t/8/6AM/+///w/+AA/x/1/1/5ABAG/6AL/9ANAF/w//AB/4/2
  'size of seat +1''s deck >= 14': /wAAABAAABAJ/5/uAMAE/5/z/qAC/q/xAM/tALAK/xAE/8ADAIAIANAA/sALAN/x
  'size of seat +1''s deck >= 15': AO/2/9//AAAE/8/9/zABAIAG/6AK/2/8AG/1/6/y/8AN/3AO/6ANAO/6AH/y/2/6
  'size of seat +1''s deck >= 16': AB/+AA/5/6/3AB/8ABAMAFANALACAI/0/3/4AF/7/1AP/yALAP/1/zAG/wAOAB/8
  'size of seat +1''s deck >= 2': A+A//8AL/5/2AEBOABAE/4/7At/uBNAW/+/gAF/eBK/lAAAD/+/4/fBFBKAC/h/+
  'size of seat +1''s deck >= 3': /v/oAE/V/4/7AF/xACAb/6/3/2/7/zAD//APAGAx/nBI/5AE/+ADAg/l/g/9Al/9
  'size of seat +1''s deck >= 4': /4/wAG/d/8/6/0/z/3AWAAADAE/i/3/wAF/5AAAe/sAz/4/3ABADAc/4/x/8AcAB
  'size of seat +1''s deck >= 5': AKAI/7/d/4AD/6AYAFAm/8AGAR/nAMAL/9/4/2AHANAkAD/6AI/3ATAOAI//AG/2
  'size of seat +1''s deck >= 6': /Y/0AB/QAFAE/2/tAHAgAE/9/I/t/dAlAB/t/9Au/fA3ABAH/+/xAn/k/YAGAi/+
  'size of seat +1''s deck >= 7': /Z/d/8/4AAAWAC/G/2ALAKAJ+z/+/WARAB/4//A4/PA//5/3/8/xAg/P+8AGAkAC
  'size of seat +1''s deck >= 8': /q/xAI/+/8AHAF/e/+AAAI/4/N/x/SAN/zAU/3AY/dAzAB/8/5ADAY/o/RAGAF//
  'size of seat +1''s deck >= 9': /T/XAD/h/9/o/6/E/5/e/9AF/L/E+1/uAC/AAJAm+wBE/4AFAH/8Ad+9+nAAAc/x
  'size of seat +1''s discard >= 1': AD/6AGAaAA/7//AFAC/uAF/+/6///8/1///6/7AUAGANAC/+/2/2AOAH/4/6AO/0
  'size of seat +1''s discard >= 10': AKAA/5ALAIABAOAAAK/7AD/1//APAJAEAN/8AJAH/9/5ACAA/8AHAF//ARABAL/9
  'size of seat +1''s discard >= 11': /8ADAD/1AD/zAJ/4AK/7/x/2/0ACADAFAG/8/2AB/6/7AF/2AI/xAI/xAA/xAGAN
  'size of seat +1''s discard >= 12': AH/9/6AJAJ/6AFAS/9AMACAG/+AEAQAH/yAB/x/1ASAKAL/+/4/5AHANAFAJ///4
  'size of seat +1''s discard >= 13': /4/0/9/3/z/6/yAT/0ARAG/1ARACAOAH/2/7AK/0ALADAGAN/0AL/6ASAW/3AMAG
  'size of seat +1''s discard >= 14': ABAA/5AHAC/2AB/9AHAH/8AN/1/z/6/zADAJ/x/5/6/8AM/4AEABAH/9/3/1/xAD
  'size of seat +1''s discard >= 15': /7/7/9/9AC/y/5/9/2/7/y/6/y/4/5/9/9AOAJ/zAD/3/5///6AE/0AH/1/0AN/2
  'size of seat +1''s discard >= 16': /7AEAL/+AA/w/6AC///5/+/3/3/x/7/1/0/1AD/4AG/6/2AF/2AE/+/xAD/4/xAL
  'size of seat +1''s discard >= 2': /q/nAAAFAAADAE/g/8/vAA/9/X/u/qAA/7/u//Ae/tA3/6/3/7/1Am/q/l//Aa/1
  'size of seat +1''s discard >= 3': /s/uAHAK/0/6/3/o/8/1AC/9/n/3/v/7AH/w/9AW/4ApAA/5AB/4AU/w/z/2Ab//
  'size of seat +1''s discard >= 4': AsAyAHAI///7ABAw/8AB/7AIAt//A0ADAD/xAE/vA0/c/7/9AF/7/xA8A0AD/iAD
  'size of seat +1''s discard >= 5': AVAVAHAb/1/3/zAX/8AMAG/3AiATAT/3AJ/7///+AKAMAAAM/0/4/8AUAW/u/8/4
  'size of seat +1''s discard >= 6': AXAaAHAPAA/w/0AfABAK/3/6BAAgAf///zAA/9/wAk/xAF/2AC/8/1AdAg/4/xAH
  'size of seat +1''s discard >= 7': ALARAIAM/0/2/xAHAMAL/5ACAJAZAJ/4/4/+/5//AMAK/4AAAL/6/7AJAO/0AA/4
  'size of seat +1''s discard >= 8': AD/7AG/7/z/9ABABAIAbAKAM/3AQAQAB/8AJAFAE/7ACAM/7/7/2AK/4AR/7/9AD
  'size of seat +1''s discard >= 9': AL/vAAAEAF/9AL/2/9APAK/1AA/6//AGAGAHAMAD/1ARAE/+/2ALAL/3AC/z///3
  'size of seat +1''s hand >= 1': /6/7AC/3AA/8////ACAO/1AF/0/zAF/7/3AF//AZ/6AoABAD///7AYAE/+/3AT/7
  'size of seat +1''s hand >= 2': /+//AE/4AD/3ABAE/9AE/+AB/1/4/9//AEAI/8AUAFAmAG/3/+/1AW/9ABAFAZ/8
  'size of seat +1''s hand >= 3': ABAGAF/4AC/9/+AEAFAN/+AA///5AD/2/5AH//AeADAiADAFAB//AWABAF/9AP/+
  'size of seat +1''s hand >= 4': ///+AA/5/+/1AEAF//AO/4/7/6/yAH/+/9AFAAAdAGAj/5AA/5/9AT/8/8/6AU/0
  'supply of boarders >= 1': /9/9///3/1/j/+ADACAQ/0AG/4/9AFAC/6/yAGAeAKAlACAD/3ABAW/+/8AAAX/6
  'supply of boarders >= 2': AEAIAAAB/5/1/+AFAGABAB/5/vAKAJAT/2AL/5APAJAhAEAFAH/2AKAFAF/2AM//
  'supply of boarders >= 3': /i/w/5/oAFAaAH/0/4/iAEAG/I/4/sAT/3Ao/+Aa/lA3/8AA/5/0Am/u/eACAfAA
  'supply of carpenter >= 1': AFAJAH/6AI/7AEAC/3/9/6AJAH/2AF/8AA/8AHAaAJAc/3ABADAAAc/6AA/2AV/y
  'supply of carpenter >= 2': ////AK/1AH/6AJ/1AIAGAE/6/1AD/5/4AEAE/5Ah/zAr/5/8ACAAAXAD/3ACAP/w
  'supply of carpenter >= 3': AC/y/4AL/9ACAI/zACADAIACAHAZAAAAAMAI/9Ai/sA1/7/9/9AKAT/1/zADAJAJ
  'supply of chart >= 1': AD/9/6/6/8//AFACAGAN/0/3///2AK/2/5ACAEAXAGAl///4///9AeABAGABAO/9
  'supply of chart >= 2': /+AD/3/1ABABAEAL//AM/3AB/6/7/8AD/8AA/6AVAHAo/+/2AFADATAF/+AFAZ/4
  'supply of chart >= 3': /+/5AF/2/9AA/2/7//AM//AG/9AA/1AOAE/3/6AYAAArAAAFAE/7AQACAB/4AcAA
  'supply of grapeshot >= 1': AOAK///4/+AD/7AS/4ACACACAc/6AX/////0ADAHATAT/5/7/4ABAPAUAU/2AH/+
  'supply of grapeshot >= 2': AFACAG/T/1AQACAE/6ADAC/9Aa/A/9AIAE/6ACALAKAd/4AB/8/5AI/9AKAEAO/1
  'supply of grapeshot >= 3': /x/t/9+e/7Ai/8/w/+AJAC/9Ad+s/pAW/4AEADAd/tAz/6AA/4/1Ae/v/r/8AV/4
  'supply of grapeshot >= 4': /+/t/4+RACAQ/3/o/3AN/0AHA4AC/iAE/5BIABAd/oAhAF/0AE//AV/p/sAHAPAD
  'supply of gunner >= 1': AAABAC/6/2/7AA/8AEAOAAAAAB/1AA/8/7/9ACAb/+Ar/4/+/6/8AW/6/5//AQ/6
  'supply of gunner >= 2': ABAB///8/4/6/8//ADAJ/4/6/+AAAG/6/+AD/9AcABAj/9/4AE/7AU/9/7/5AZ/0
  'supply of gunner >= 3': /4ABAF/1AA/8//AE/6AE/+/5/3/9/8/6AA/9AAAdAAAh/9AAADAAAa/8/5ABAWAD
  'supply of gunner >= 4': ACAI///uAG/+/7AC/7AN/9/7/6/+AKAI/6ABABARAGAa///3AH/+AUAKAB/+AV/0
  'supply of kraken >= 1': AFAH/+/1AA/6ABAG//AP/7/3/3/2/9AAAEAD/3Ac/9AiAFAA/6/4AY//ACAAAaAB
  'supply of kraken >= 2': //AG/7/3AC/1/1/+/6AHAB/3/+/6///+/9/3/4AgAGAb/3AE/5/1AVAB///6AZ/7
  'supply of parrot >= 1': ACAJ/5/3/1AHABAK/3AK/6/3/8/9AN///8AT/2AfAHAnAAAHAG/7AcAFAAAAASAD
  'supply of parrot >= 2': AAAOAI/zACANAGAPAIAQ/1AI/t/vAHAGAFAKAEAQARAaAIAAAL/1AHALAN/6AO/8
  'supply of powder-keg >= 1': ACAB/8/1/9/e///4ADAqABACAC/0/+/eAA/yACAi/6AqAGAFAGACAc/1/6/6AXAB
  'supply of powder-keg >= 2': AAAR/7AS/++i/+AJ/7+y/8/7AI/4AN9AAA/V/3APAXAg///8AA/7ARASAI/7AKAC
  'supply of powder-keg >= 3': AC/6ABAo/8/FAC/4/5BT/4///yAU/2+v///SAAAZ/5Aj/3AA/6ABAX/y/1/5AG/3
  'supply of purser >= 1': /9AFAA/1AA/8/2AB//AH/3AEADAA///6ADAHACAdAHAjAA/9/6ACAVAHAFAAAZ/5
  'supply of purser >= 2': AGADAE/z/6//AFAF/7AR/7AB///9AC//AAAG/5ASALAi/7AEAB/4AYACAC/1AN/6
  'supply of purser >= 3': AGAEACABAGAMAJAAAGAJABAB///sABAAAA/7/8AXAGAnAG/6/8/9ANAP/8ADAI/2
  'supply of salvo >= 1': AEAJ/5/8/2/2ACAB/7AL/7/6/2/6AIAA/9/7ADAUALAfABAE/7/5AUAI/7ABAa/7
  'supply of salvo >= 2': AAAHAAAB/6/7/9AH/6AE/8/3/9/2AI/6AFAD/4ARAGAfAGAEAA/4AbAA/+ADAU/8
  'supply of salvo >= 3': /4/5/+ACAC/6ACAIAHAJ/9/5///6AC/5AE/8/4ASAHAjAD/5/+//Aa/+/3AEAVAD
  'supply of salvo >= 4': /+/5/+/4/5/+AB/8/5AQ/+AI/v/5/+AC///9/7ASAHAgAHADAG/4AV///+ADAT/x
  'supply of stowaway >= 1': //AD/8AB/2/////+/6AQ/3AE/3/3///9/7AIAEAWABAsAF/9AD/7AWAC/7//AOAA
  'supply of stowaway >= 2': /9AF/6//ACAEAAAI/8AJAAAA/9ACAI/0AG/8/5AV/+AqAE/9/4AEAWAIAAADAR/4
  'supply of stowaway >= 3': ACAG/7/2/5AH/9AH/7AWAG/2ACAD//AD/6AK/4AcAEAfAF/4/4/4APANAG//AMAF
  'turn >= 1': ACADAB/4/5///8/+/8AN/5///8/9/+/1/4AGAAAb/7Aj/4AC/3/6AZAI/+ADAO/1
  'turn >= 10': /Y/W/5AJ/9A5/8/d//Aa/3AE/UAV/MA3//A6AEBF/RBoABAAAD/+BJ/T/D/3AxAG
  'turn >= 11': /s/rAAAPAHAu/3/yAKAoAEAI/2Ac/vA1AGAlABAv/rBEABAE/8AAAy/s/lACAdAG
  'turn >= 12': /S/MAC/pAGAV/+/M//AbAE/3/l/b/CAGAD/9ACBQ/IBq/+/9/+ADBE/N++/4BAAA
  'turn >= 13': /2/1/4//AHAV///8/5Ax/3/3/w/p/5Ak/+AbACAiAEBFAD/6AB/0Ae/x/xAJAcAG
  'turn >= 14': /n/WAF/g/+ANAF/TADA3/zAK/r/I/bAaAB/z/5BC/YBf/1/4/1ABAx/Y/b/3As/5
  'turn >= 15': /9/t/8/k/8AM/5/2//BC/7/+/x/c/5Al/z/+/+Ae/pAzAF///5/xAb/5/jABAY/6
  'turn >= 16': /u/gAE/g/9/+/x/bAJA6/+/8/y/Z/iAY/3/v/zAu/MA7AIAFAA/2Ag/U/VAEAk/1
  'turn >= 2': AxA8/4AH/2/9ABA+/5ASAD/5ArAKA+AFAGAAAE/qBE/m/+AF/4AB/mA/BD///u/+
  'turn >= 20': AF/vAJ/3/8/1/5/0/0AT/7/1/3/g/j/2/4/l/3AM/lAY/2/6/9/+Ab/n/3/+AR/3
  'turn >= 24': AN/6/zAAAB/+AJ/zANALAB/9///9AL/z/6AA/6ACAB/2AMAO/2ALAL/8AF/4AH/1
  'turn >= 28': AI/8AJABAJ/1AEAPANAF/1/4/3/6/6AC/1AAAO/9AI/9/2AIAE/6/yAHAO/xAFAO
  'turn >= 3': AOAa/5AW/9/7AEAb/7AMAB/8/+AJAc/7/3AHABAEAaASAC/3AE/8ALAbAd/2AFAA
  'turn >= 4': APAV/2Aa/4///4ARAHAVACAAACAeAT/+/4AP/6ALAVAV///2AAAAANAMAU/5AM//
  'turn >= 5': AKAJACAc/9/+/+AT/5AL/4ADAOAgAN/9AAAR/8AQAQAXAEAC/9/1AUAKAB/1AH/+
  'turn >= 6': /wAB/2AK/9AF/5/9/3AR/3/9/7Au/5AA/6At/3An/8A7AC/9AA/2Ai/4/sADAg/9
  'turn >= 7': /6/4AEAJ/3AX/+/8AHAZ/4/5AAA3/1AD/6A8/+Au/yAyAFAHAB/0AiAA/3AEAW/7
  'turn >= 8': /2/+/3Aj/9An/8/6/5Af/2AD/yA+/4AG/9BTAHAp/uA1/5/9AI/2Ap/6/1/4AcAE
  'turn >= 9': /r/vAGAXABAy/2/oAIAeAFAE/sAk/oATACA6//A5/fBF/3AH/7/2A1/u/oAHAw/1
  'value in slot 1 of my board >= 1': ARAP/+AdACAcACAYAGAR/1/6AVASAPAfAGAJ/9ADAVAG/7AEAAAD//AQAZAA/8/8
  'value in slot 1 of my board >= 2': AYASAKAF/+/8/0AS/3AG/y/7AKAIAa//AHAB/+/1Aa/yAI/+/6AA/zAYAjAD/3/z
  'value in slot 1 of seat +1''s board >= 1': AbAE///8AE/x/2/+/6AQ/9/6AR/yAF/tABAC/5ASADAU/+AE/+/zAKAFAI/6AQ/6
  'value in slot 1 of seat +1''s board >= 2': AFAAAD/x/0AE/3/1/4/tAC/zAD/sAD/m/7ABAC/+ADAOAI///0/5AK/+AEADAD/4
  'value in slot 2 of my board >= 1': /n/jAG/q/1AcAC/kAC/zADAG/l/4/vAa/9AIAGAb/fAc///2/+/5AV/h/r/zADAF
  'value in slot 2 of my board >= 2': /6/o/4/4/4AXAD/zAC/w//AA/uAH/3AT/1AMABAM/pAaAIAA//AAAJ/q/tABAJ/2
  'value in slot 2 of seat +1''s board >= 1': AMAPADAN/+/n/5ANAK/vABAIAaADAP/0AL/nAJ/0AY/6AHACAH/4/8ANAcAD/6AE
  'value in slot 2 of seat +1''s board >= 2': AWAR/4AI/4/4/6AS/8/u/6ABAJ/+AK/9AE/sAC/2AP/u/3AGAL/9/xARAa/+/vAK
  'value in slot 3 of my board >= 1': /+/wAI/+/zAJ/2/yAE/rAIAI/0/f/w/7AF/m/8///1AI/zAH/0/6AJ/5/3/1/5/7
  'value in slot 3 of my board >= 2': /x/hAHAA/+AD///0AB/o/6/8/k/p/d/2/7/V/7AU/iAWAFAFAIAJAS/w/b/zAM/y
  'value in slot 3 of seat +1''s board >= 1': /9/8AI/5/4ALAJAAALAA/yABABAN/v/y/1ASADATADAH/2/6/8/6AN/9AAACAP/+
  'value in slot 3 of seat +1''s board >= 2': AD/1AC/3AFAHAN/5/8AEAEAHABAM/5AJAFAO/1AE/7//AB/4AF/3AA/zAIAN/9AB

# What the computer players have learned of this pack. `quint train` writes this file.
format: 2
rules: '784e2dc4f524e385'
seed: 0
rounds: 150
games: 32260
distance: 2
score: 0
optimism: 102
checksum: 2498108936
weights:
  '(chance)': 9i+X9p/ZBG9/9U+IAt+yBjCR+q9/8X01+28MCDAf81BMAzAk+eCPAJ+N9X8lEg+Q
  '(gain)': AW/DBh/cAQAW+MBMCVCQClCiBsBqCm/H92BbBy/3A7++CZ/W+x+sBQAfB4BZACAo
  '(hint)': 0wAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
  '2 players': /z/6/9//AU/6AC/4/6AE/6/+/0AAAO/xAD/4AP//AE/3AA/8AC/6/3///////7AG
  'I am player 1': /0/3AH/6AV/4/JAE/9/+AB/3AHAGAF/x/qAEASABAl/6/2/+AV/2/8/6/6AC/r/1
  'I am player 2': ADAD/1AB/3/+BE/3/uAP/5AA/8AOASAQAQ/+AH/9/j/6/z/+/s//AGAUATAIAJAG
  'always': /8/4/5/+AN/4/+ACABAE/4/9/3//AD/2AG/+AV/4AC/9/8/7AC///5AB/////6AJ
  'any discard: abbot': /r/+AC/+AMAL/T/u/+/5///7/3AAAL/4AZAJAZ/8/6/8/7ABAQ/3AD/4/3/6BF/4
  'any discard: almoner': AS/s/8AAAF/9AX/7/5///9/4/2/mAAAJ/rAFAQ/6/5/+AAAH/z/7/+AF/9AO/x/7
  'any discard: bellringer': /z/tAU/0AH/0/h/z/+AE///8/wABAI/9/j/+AJADAG///5/7AK/6AB/9///7Ad/9
  'any discard: cellarer': AHAD/4ACAC/v/+/yACALADAGACALAMAI/xAD/5/7/uAEADAB/6AD/8AMAIAXAHAC
  'any discard: gardener': AH/8/6/0AI/5AM/6AF/z/+/0ADAO/x/w/4AGAH/8/hAA/1/8/8/1/+/2AAACAK/8
  'any discard: novice': Aj/n/wAAAC/uAC/8/+AB//AB/8/l/rAD/WAUAGAE/YAC/7AG/q/9/+AEAD///2/8
  'any discard: pilgrim': AU/p/Z/2ADAWArAC/7AAAE/+/7/0/xANAH/8AL/5/z/0/4AH/pADAF/9/1AD/ZAQ
  'any discard: prior': /q///+/6/2/rAEAH/5AQAC/5/8AF/2AC/3/2AD/9/1AE/3ABAD/2/8ANATAD/t/6
  'any discard: scribe': AB/5/h/0/+AWAN/7/+/2/5AAAE/9/nAJ/1/wAT/8AU/9/0/8/o/+/5/y/2/3/C/3
  'any discard: value >= 1': AT/0AN/4AEAMAI/9ACAC/5/7/4AF///6/uADAG/8AC/8/7/8/t/6/6AGAEADAMAH
  'any discard: value >= 2': AI/9AT/4AAALAEAH/8AJ/7/6/9AOAD/7/6/9AK/8AF/6/6/9/5/7/9ACAA/+ANAG
  'any discard: value >= 3': AC/3AF/8AJAMAEAD/6AE/8/5/6ACAEAB/7/6AM//AM/+/8/6/8/4/8ABABAF//AJ
  'any discard: value >= 4': AN/9/+/5AQAHANAI/7AA/8/6/7AE/2AAAB/6AV/9AG/9/7/7/v/6/5AA/6AF/1AH
  'any discard: value >= 5': AM/5/0/yANAUARAG/3/9/7/7/8/2ABAEAN/9AVABAE/+/8/6/y/9/+/8/8///2AI
  'any discard: value >= 6': /6/9AC/6AJAGAFAH/6AE/+/8//ABACAG/7ACAM/8AF/7/4AB/9/4/6/+ADAB/6/2
  'any discard: value >= 7': /yAF///6AKAG/2AF/2/5/+/5/8AIABABAJ/+AK//AR/7/4/7/6/+/5AAAB/4AC/5
  'any discard: value >= 8': /tAHAJAFABAB/w///9AD/4AB/8ADAQ/9ABADAIACAI/5/7/7AI/4/5ABADAFAY/2
  'any discard: value >= 9': /i/8/+ADATAL/Y/t/4/2/+AD/+//AO/5AaANAPAAAB/6AA/8ANAF/5/0/1/0A//0
  'lead in distance <= -1': /U/h/Z/1BK/W+Q/R/j/D/6/8/S/b/eAd/E/tB0AD/K/7/9AK/1AFAE/A+w/a/2/k
  'lead in distance <= -2': /d/U///3BZ/u+m/I/0/CAHAH/d/D/fAz/D/3B7/z/dAEAEAF/4ANAG+4+s/U/7/u
  'lead in distance <= -3': /f/N/n/+BD/u+q/b/t+1APAL/g/a/iAz/PAFByAE/5/6AE/8/w/8/4+t+X/P/6/n
  'lead in distance <= -4': /T/U/j/8BN/5+1/m/4+4/+AG/i/3/4Ar/i//CHAB/0/7/3AM/0/7/2+s99+rAU/0
  'lead in distance <= -5': /s/i/u/4BB/r/N/v/w/MAM/y/1/z/yAw/z/qBUAN///6/xAM/y/1AD+++p+uAR/6
  'lead in distance <= -6': /m/a/vAKAx/2/k/1/+/MAF/0/z/8/4/5/1/mBW/1AJ/2AH/9/wAJ/8+z+i+v///w
  'lead in distance <= -7': AA/z/8AAAOAAAAAAAA/2AAAAAAAAAA/v/+/vAdAAAAAAAAAAAAAAAA/m/f/ZAFAA
  'lead in distance >= 1': AoAxAnAY/BAOBOAmAfA3/1/+AfA+Ax/RA1AW+2/8ASAA/0/8Ae/2/yA4BEAj/9AN
  'lead in distance >= 2': AnAkAgAO/HAPBNAmAdAxACAFAeAyA+/vA0Ap/DACAg/4AD/4Aj/yACAuBCAhAIAf
  'lead in distance >= 3': AsArAYAW/HAhA9AzAeAzAE/4AmAhA3/qAqA5/B/zAg/x/8AFAg/8ACA1BAA0ASAi
  'lead in distance >= 4': AiAfATAJ/iAlA6AzAWA2/vAFAvAYBJ/TAhAt/QACAfABAIAAAi/5/6AuAzAoAKAi
  'lead in distance >= 5': AjAhARAF/dAkAqAqAfAi/xABAtALA2/fAhAn/fAAAfAAAIAJAT/0/7AdA1ApATAe
  'lead in distance >= 6': AjAXAE/5/tAaAwAiABAW/6/+AoAOAXAKAdA//NAKAWAG/5/0AD/0AHA3A2Ay/+AU
  'lead in distance >= 7': AcAa/1/6/aAVA5AiAKAgAN/zArALAKAcABAm/mAKAO/7/xAOAG/v/0AgA3ApAAAq
  'lead in distance >= 8': AgATAFAI/tAUA3AZ/1AdAF/wAKAKAAAdAPA3/T/8/2AK/zAM/7/1ALAtAvA2/9AF
  'lead in distance >= 9': AMARAI///yAHAeAIAAAQAAAAAAAFAIAOAFAe/sAAAIAAAAAAAAAAAAARAfAp/8AC
  'my board: abbot': +8AAAHABAV/c/m/0/6/n/1/8/w/yAB/uAJ/hAZAJAEAF/9AHAE/1/8/1/u/xAs/5
  'my board: almoner': AN/2AUACAUAV/yAF/4/6/9/8/vAOAp///rAEAdAF/7/0/z/3AK/2/6/+/5/6/yAE
  'my board: bellringer': /jAL/O/7AC/t/U/oAG/8/6//AEADAHAGAQ/nAFAI/8AA/4/+ABADAAAA///7/yAB
  'my board: cellarer': Au/6AW/rAAAGAc/0AJAEAC/6/t/r/dAG/mAQAO/9AM/4AA/7/y/8AGALAHAh/2/z
  'my board: gardener': AJABAaAC/8/6AT/7/2AO/1AA/qAPAC/VAZ/z/0/3ABADACAAACAAAEAXANAL/3/r
  'my board: novice': /j/g/c/5AoAQ+FAF/1/kAGAA/tAO/6Ab/9/3A6///u//ADAAACABAA/n/V/c/p/0
  'my board: pilgrim': AV/x/hAKAH/3AGARAF/yAE/8AJABAAAE/g/8AbAIAeACAC/9AY/6AD/u/x/3AOAZ
  'my board: prior': AkARAZ/7/oACAFAWACAjAEAKALAKAGAKAMAe/q/4ATAHAE/5/wAB/2AfAcAR+4AA
  'my board: scribe': /p/6AIAJAb/2AdAIAF/0AF/1/6/U/FAPAIAMAi/6/yADADAHAG/2AB/w/tAAAl/x
  'my board: value >= 1': AQ/9AMADAMAF/0AO///+/5/5/1/+/8AD/9ABAS/7AM/8/7/8/2/5/5ALAEAH/+/5
  'my board: value >= 2': AQAKAa/7AOAEAJAMAEAC/8/7/1/3/3ACAJAMAT/+AP/6/6/6/5/6/9AHAHAL/8/w
  'my board: value >= 3': AUACAV//AL/7ADAHAI/7/6/4/8/v/7AJ/3AGAQAAAU/4/2/5AD/8/3AD/+ANAF/6
  'my board: value >= 4': AYADAi/6AVAJACANAE/7/7/8/4/r/wAI/tAKAa/6AS/7/4///+/8/3/5/4AKAP/7
  'my board: value >= 5': ///+ATAHAU/3AKAWAH/2/5/+/8/zABAG/5ACAX/8AL///4/7AQ/3/3///+/+AYAH
  'my board: value >= 6': /3AFAnAKAN/1AUAN/+AB/8/+/2/0ACAJ///+AT/6AFAB/+/7/6/3///7/6ADAC/1
  'my board: value >= 7': /d//Ag/5AL/oAQAR/5AH/+/4AA/a/hAKAO//AZ/6ACAA/9AC/w///7AEADACAL/8
  'my board: value >= 8': /gAGAU/+/9/d/7AIADAL/6AF/7/z/8/yAN/6AA/7AO/6AB/4AA/7ABAG/+/z/p/7
  'my board: value >= 9': +8ABAG/9Ae/a/o/1/5/x/zAB/2/s/+/qAM/bAT/2/8AAADAEACAGAC/v/o/nAg/9
  'my discard: abbot': /tAZ/wAHAC+9/K/p/y/5/8/2/zAR/X/4AHARAYAHAX/4/1AFAFAF///3/3AKAv/z
  'my discard: almoner': AI/LAiAQAIAEAG/4/p/vAA/0/u/bAJAW/bARAL/1AG/+ALAJ/4/5AK/t/3/5/4//
  'my discard: bellringer': /XAV/3/9/x/a/v/wAAAKADAI/ZAD/3/8ADAU/3AIAWAE/3/9AGAHAAASAOAcAT/y
  'my discard: cellarer': /9AV/0/1/4/6/vAMAOAK/6ABAjAP/p/tAG/y/tAL/4AAAE/5/7/6AHAQAiAUAFAI
  'my discard: gardener': /5AR/w/0/3ARAeAHAJAM/2/+/6Aa/k/6ADAQ/t/7/m/0/4AEABABAHAJALAOAD/5
  'my discard: novice': Ao+o/h/zAxAP/z/tAB/I/y/zAC/N/7/8/V/iA2AI/r/1ACAA/6/1AC/J/N/I/y/7
  'my discard: pilgrim': Ag/z/qAU/4AfAcAPAWAT/w//Au/uAQAEAgAeAKAI/f/z/7AC/5AAAJAJAKAF/rAp
  'my discard: prior': /8AA/2/+AU/rASAW/8/z///9/5AWAUAH/3/fAh/2AEAB/+AA/6///6/0/5/k/yAI
  'my discard: scribe': AI/5AE/0AIARAw/yAI/6AH/6AN/T/6/6/4AAAJAG/xAKAAAG/q/4AI/6AB/6/SAC
  'my discard: value >= 1': AX/m/u/1ADAFAIACAH/+/5/8AA/+/zAC/qAAAJAB/y/7/9/6///6/9ACAGAAAGAE
  'my discard: value >= 2': ANAH/+/5/6/8ANADAEAQ/5AA/9AJ/m/+/6AD/8AA/5/7/6/7/5/9/5APATAM//AJ
  'my discard: value >= 3': AF/6AAAGAB/5AMAIABAG/6/7/+/3/v/3/0AJAJ/+AE/5/2AA/7/5//AEADAIAGAG
  'my discard: value >= 4': AY/3ACAIAB/9AKAG/+AE///6AC/1/4/6/4/6AD/6/6/9/5/9/4/5/9ALAHAF/2AC
  'my discard: value >= 5': AX/oACABAC/+AW/5/+AG/8/+/9/rAEAK/vAAASAAACAC/5///5/3AD/8///7/5AO
  'my discard: value >= 6': AS/1ARABAH/nAH/4/y/+/6AA/t/3ABAG/l/7AUADAI/7/3/6/xACAB/7/+/2/9/6
  'my discard: value >= 7': /4AK/+/+AX/cAD/1/1/3/+/+/7AE/0/9/+/sAX/5AF/4/9/+/1/5AD/9AD/7AH/z
  'my discard: value >= 8': /wAY/4/9AS/I/q/4/2/0/0AD/3Af/+ABAI/oAc/7AK///6ABAD/8/6/0/7/pAV/s
  'my discard: value >= 9': /kAg/w/7AN/C/B/f/u/7/6/+/pAU/UAEAGAYAQADASAGAAAGAIAGAGAB/8AIA3/j
  'my hand: abbot': /I+s+q/qB4/7AR/O/4+n/yAL/tAqAs/r/s8jCt/1Bo//AB/2AM/7/79z9s88BUAS
  'my hand: almoner': AjAx/+///eAb+kAtAQAZ/9AGAg/Y+bAc/iBq/W/4+4//AGAE/y/8/7AoA1B8/q/z
  'my hand: bellringer': AA+z/c/uBHAXAw/0/2/H///3AKAdAO+mAJ+cBo/2AxAMAAAHALAF/3+e+S9nAM/8
  'my hand: cellarer': /3/w/Y//AE/0Bp/YAH/9/9/zACALBRA+AR/nAH/+/k/yAEAC/9AF/5/0/7/F/9/1
  'my hand: gardener': +3+sA9AEAs/NAp/TAH/b/0/x/0/bA//U/99aBH/5BB/+/+/2AV/+AJ/H/J9V/wAY
  'my hand: novice': /+BR/0AG/qAY9oAS/5AYAA/6/8/O9kAf/sB7/Y/6/P/0ABAF/iAH/9AqA3CP/v/f
  'my hand: pilgrim': AjAYAIAG/n/q/dAGABAWAE/5///1AMAJ/jAt/WAF/0/1ACAEAM///6ArAxAo/+AF
  'my hand: prior': AfAxAgAR/o/6AYAP/uAR/1AB/rAE/M/ZAKBH/n/2/UAJAL/8/z/8/5AcAoBp/c/8
  'my hand: scribe': /zAPAW/9/h/k/i/x/8Ae/6AC/yAPAT/5ADAc/Z/8/a/+/3/8ADAA/9AdAvAe/6/2
  'my hand: value >= 1': /vAHAB/1AN/w///zAAAI/8/+/0/8ABAAAGAEAU/+AF/9/6/8/6/9//APAOAFAL/7
  'my hand: value >= 2': /t/i/7/3Au/eAy/Z/+/0/4/9/2ARA9/1AG/VAn/9Ae/7/2/6AI/4/+/w/5/NALAK
  'my hand: value >= 3': AZ///N/3Ad//Aq/uAB///7/2/6AfAeAEADASAcAA/2/5/8/7/8/+/2AG/+/9AS/7
  'my hand: value >= 4': AWAb/jAE/9/5AO/oALAf/3/4/+ARATAk/7Ak/8/6/SAB/7/+/6/8/8AfAlAxAR/2
  'my hand: value >= 5': AbAm/sAC/7AC/g/6AGAh/9/4AC/9/bAI/uA//zAE/fAA/2/4/n/7ABArAmBTAQ/7
  'my hand: value >= 6': AJAV/d/8AVAF/g/2AGAK/3/1/8///Y/9/9AdAU/6/r/2AC/6/h/1//AIALAqAN/x
  'my hand: value >= 7': /p/x/m/7An/pAR/c/8/yAB/9/0ArAd/0///aAxACAcAD/7//AA/2AD/z/r/vAuAD
  'my hand: value >= 8': /h/j/E/sBDAJAi/W/6/I/+/4/6ApAK/qAU+rBx/6A0/3/6/8/5ACAJ+2+7/NA7AI
  'my hand: value >= 9': +/+q+t/oBnANAD/DAJ+eAAAA/3AXA4/g/y8vCrAFBgAM/+//AL/v/4979l9JBmAQ
  'my turn': AlAiAPAO/gAEA0ASAAAxAB/1AGAWAJBhASBE/a/6AS/9/9/7AFAA//AvA7A5+/AF
  'own distance >= 1': /9/2ACAFAV/5/9///+ADAB/7/+AHAD/0AC/9ASAFAJ/2/+/8AA/0/9AC/+///9/+
  'own distance >= 10': /w/E/5AEA3/8/a/6AC/IAC/8/r/1AA/P/v/LBj/zAJ/yAC/2/8/4AM+l+I+fAJAF
  'own distance >= 2': /R/jAMAJA0/x/4/q/x/n/+/6/p/pAK/E/y/TA6/6AMAD/3/3/+/0AC/n/m/S/0/7
  'own distance >= 3': +U/6/n/0AA/d/y+7/vAY/9AA/q/4/f/j/5/i/5/3/OAB/+/7/q/yADAeAjAS+U/o
  'own distance >= 4': +m/O/O/1Ag/c/G+//2/y/2/3/r/g/W+9/d+fAp///S/6/6/4/0/6/4/m/s/T/C/i
  'own distance >= 5': +5/s/D/xAS/5/U/M/zAAAAAA/e/N+m/K/w/lATAE/TAEAHAB/g/zAEAGAL/7/I/d
  'own distance >= 6': /M/M/M/tAy/8/J/g/g/q/0/1/c/T/F+8/e/LA2/6/d/4ABAB/u/6///c/w/R/0/b
  'own distance >= 7': /J/D/f/7A4/3/S/f/u/RAA/8/f/i/a/K/k+6BX/+/X/3/6AA/q//AE/G/X/D/x/m
  'own distance >= 8': /a/C/y/vA+/+/c/g/0/UAH/6/2/r/d/F/i/KBkAC/xAN/z/1/zAG/8+x+7+0/v/+
  'own distance >= 9': /x/R/r/1A9/+/M/V/y/M/7AP/i/n/h/a/r/nBmAM/h/z/3/4AGAG//+0+a/JAA/4
  'rise before slot 2 of my board <= -1': /E/+ABAIAN/i/r/f/s/6AGAB/W/i/1/n/u/sAPAA/t/0AM/+AAAN/9AIAG/w/v/m
  'rise before slot 2 of my board <= -2': /fAC/7AAAC/s/w/hABAH/8AA/r/8APAJAB/4/9AA/tAKAK/+/0/2ANAAAbAJ/6/4
  'rise before slot 2 of my board <= -3': /uAO/nAN/xAJ/z/d/xAJ/1AB/a/4AEAJAGAV/1/9/o/6AM/8/+AF/2APAlAUAA/n
  'rise before slot 2 of my board <= -4': /lAK/i/uAAAI/0/s/vAD/5AK/fAA/w/8ACAcAOAF/5AL/7/2AEADAFACAK/4/6/o
  'rise before slot 2 of my board >= 1': /4/P/1AKBGAM/VAUAB/G/z/+AQAVAO/z/7/DBd/6Ab/8/y/9AO/+AC+z+j+mAmAI
  'rise before slot 2 of my board >= 2': /2AI/o/zAAAN/4/Z/4AS/1AD/7AF/vAt//A8/1AI/3/1/2AE/4AC/6AUAVAS/H/6
  'rise before slot 2 of my board >= 3': /sAMAT/xAF/6AF///0AOAJAE/4/3AA/2/+AC/6/7/u/8AF/z/2/1/zAOAN/7/S/1
  'rise before slot 2 of my board >= 4': /zARAF/2AAAB/9AMADAD/3//AC/7/9AGAGAJ/z/9/6ADAGACAD/z/4AUARAI/oAC
  'rise before slot 2 of seat +1''s board <= -1': /5AE/nAC/kAg/sABAHAW/9ACAhAI/5An/6AG/sAM/z/9AJAA/+/7/4AlAhAE/vAF
  'rise before slot 2 of seat +1''s board <= -2': /+///Z/0ACAV/y////AU/8AFAO/w//AwAFAJ/+AL/9/+/7ALAB/z/yASAR/5/9/z
  'rise before slot 2 of seat +1''s board <= -3': /z/8/p/8AFAL/vAB/8AK/0AKATAK/+As/7AA///2AE/7/1AFABAE/+AQAJ/5ACAS
  'rise before slot 2 of seat +1''s board <= -4': //AS/oAB/4AN/hAWANAJAC/+AZAD/uAXABAR/9/6AC/y/2AAAA/v/2AOAXAIAJAR
  'rise before slot 2 of seat +1''s board >= 1': APBMAgAG/M/i/h/xABBNAE/5/r/d/+DLAACG+//7/y/0/8AD/9/+/6BeBlB5AG/3
  'rise before slot 2 of seat +1''s board >= 2': /X/4/8ALAgAHAnAQ/8/v///2/3//AR9xAa/LAr/5/1/+ABAD/8AAAC/t/m/u/0AC
  'rise before slot 2 of seat +1''s board >= 3': /oAA/RAHAQAN/4ANAB/4ABABAYABAM/pAM/aAU/2ABAIAE/9/2AJ/9/1/7/oAEAK
  'rise before slot 2 of seat +1''s board >= 4': /y/6/SAGARAFAHADAF/0/xAB/5AUAn/x/+/oAa/2AO/6AJAGAH/yAK/z/0/e/7AL
  'rise before slot 3 of my board <= -1': /y/7/7ADAUAQ/d/3/1/5/4AL/zAF/U/s/+/3AG/9/sALAG/7/4ACAMAD/+Aa/Q/u
  'rise before slot 3 of my board <= -2': /1///8//AKAF/t/y/2ADAMAH/rAL/i/0APALAM/9/w/2/7/6ADAJAGAI//AT/k/4
  'rise before slot 3 of my board <= -3': /tAH/3AC/1AA/w/3/0AMAMAM/j/6/4ADAHAK/6AN/4AEAMAE/4AD/z/8ADAJ/z/6
  'rise before slot 3 of my board <= -4': /oACAF/3/1/v/4///w/9AM/5/gAF/+/3/8/oAE/4///8AAAKAEAB/2/8/3/9AF/p
  'rise before slot 3 of my board >= 1': +w+g/+/7Bx/I+n/f//+a/yAD/q/cAd++/b9vCfAE/z/0AAAG/+/5/0+E9p9oBM/+
  'rise before slot 3 of my board >= 2': ATAaAS/0/2AFAPALABAc/2/3/2AG/nAGATAp/jAC/3/8/1AF/fAD/3AtAlAu+x/z
  'rise before slot 3 of my board >= 3': /7AZAJADADAC/1AQAFAN/3/8/2/7/pAKAIAI/u/3/9/4/x/9/4AF/zAWAhAc/Y/z
  'rise before slot 3 of my board >= 4': ANARAS/8/0/6/sAQ/5AK/6AK/6////AKAFAK/zAHAEACAGAFAI/w/2AWAbAi/w/w
  'rise before slot 3 of seat +1''s board <= -1': AVAHAKAI/tAPAzAY//ALAH/+Ae/5AC+TAP/y/t/2/w/2AD/+AM/4AIAXAg/+AIAX
  'rise before slot 3 of seat +1''s board <= -2': AH/4/z/6AAAK/+AFAC/+/1/4AS/sAI/c///xAYAE/zAC/6/9AI/5AG/z/9/YAIAN
  'rise before slot 3 of seat +1''s board <= -3': AVAQ/kAEABAO/0AVAIAMAA/2AMAQABAOAAAEAA///z/2/yAA/9/x/3/6AP/7/9AK
  'rise before slot 3 of seat +1''s board <= -4': AC/7/oAJ/zAO/3//AF/9AE/yAKAH/kATAHAO/9AK/w/9AK///9/xADAAAP/3ADAL
  'rise before slot 3 of seat +1''s board >= 1': //By/R/s+K/a+J/RAGCG/1AD/z/o+3Gr/2De9iAG/YAE/4/2/r/0AICjC2DL/g/g
  'rise before slot 3 of seat +1''s board >= 2': /0/PAtADAwATBWAJ/+/P/8AFAJAeAQ8FAY+qA5/6/5/zAI/zAH/6/+/Z/R/J//AH
  'rise before slot 3 of seat +1''s board >= 3': AN/lAQAJAdASAwAIAB/0AD/y/3AhAX9jAT+9Aj/3ADAF//AF///w/z/e/b/bAUAI
  'rise before slot 3 of seat +1''s board >= 4': Ae/tAJ/+AWAHA8AR///y/9/0/3AQAp+yAS/aArAEAK/1/xAIALAB/2/q/c/RAWAT
  'rise before slot 4 of my board <= -1': /k/xAHACAWAM/F/0/6/q/zAG/1/k/c/i/x/0AX/6/mAM/4/1/////4/y/i/3/r/b
  'rise before slot 4 of my board <= -2': /p//AC/vAHAM/1/x/w/4AN/3/z/u/m/k//APADABAHAKAHAB/0/5/4ABACAN/2/0
  'rise before slot 4 of my board <= -3': /mAKAF/1/5AD/1/+/2/7AH/x/y/1/xAK/xAYADAD/zAF/zAN/x/9ACAAAGAU/4/v
  'rise before slot 4 of my board <= -4': /z/2AGALADAJAD/o/pADAAAE/l/5/0AP/7/2AE/4///+AOAD/wALAO/5AOAEAD/x
  'rise before slot 4 of my board >= 1': +t+s/h/6Bh+/+P/QAE+lAE/3/1/hAL+3/L+JCBAE/Z/1ADAD/5AA/6+R9892BYAF
  'rise before slot 4 of my board >= 2': AaAWAJAG/rAYAbASACAcAI/+ACAW/+AiAjAj/u/6A4AC/7AA/2AF/9AbAXAp+6AG
  'rise before slot 4 of my board >= 3': AMAV/e/0/lAJAmAK/6AiAKAI/0AV/r/rAQAw/TAKAL/+ALAMAEAI/3AgA5BC/L/7
  'rise before slot 4 of my board >= 4': AE///1/3/z//AHAG/6AaALAA/2APAC/lAHAc/lAM/8AI/4AD/+AA/1AZAWAi/v/4
  'rise before slot 4 of seat +1''s board <= -1': ANALA3///wASAqAQACAU/9AHAL/8AL9/AWAH/t/4AD/4AFAEAO/z//AUAgAcAIAO
  'rise before slot 4 of seat +1''s board <= -2': AYAAAXALACAS/+APAO/8AGAEAc/9AZ+//9AUAKAG/m/1AKALAQAIAB/2///1AKAj
  'rise before slot 4 of seat +1''s board <= -3': AG/8/zADAGAJ/l/2/9AI/9/5AO///+/gAGAA///8/yAH/9/9AF/8AEAE/4/4AJAh
  'rise before slot 4 of seat +1''s board <= -4': AUAN/5///4AA/rAF/7AM/2//Ai/2/+/0//AEAAAD/3AD/wAD/7AGALADAPAGAGAN
  'rise before slot 4 of seat +1''s board >= 1': ATBp+1/6+V/e+h/oAJBwABAE/z/z/DF6ADDC9e/1/s//AH/2/v/0/9CRCsC3/K/y
  'rise before slot 4 of seat +1''s board >= 2': ///gAPACAvAQA3AQAD/VABADAMAk/89JAP/LBLADAS/5ADALADAF/7/H/D+2/q/5
  'rise before slot 4 of seat +1''s board >= 3': /y/pA6AIAUAMBQAaAC/mAI/zAPAJAA7HAU/CAxABAA/5AK/7AC/xAI/e/h/YAfAC
  'rise before slot 4 of seat +1''s board >= 4': AW/3ApAFACAGA7AH/1/0/7/3AEAFAO96AI/rAO/4/6AA/9/8/9/2AF/2/u/qAXAe
  'rise before slot 5 of my board <= -1': /t/p/lAAAS/2/q/pAE/kAAAG/Z/1/t/p/8/WAhAJ/3/7//AA/+/9AN/t/c/iAP/k
  'rise before slot 5 of my board <= -2': /pAA/2/8AG/2/y/2AHAE/3/+/d/l/+AGAL/v/7AI/+AI///4/z/5/8/+AMAIAR/s
  'rise before slot 5 of my board <= -3': /l///8/7AC/3/j/7ACAOADAB/g/w/3AOAC/8ACAK/2AO/8/4/0ANAEAGAPAUAi/8
  'rise before slot 5 of my board <= -4': /wAI/+AC/w/y/r/3/zAR/1AP/z/t/2AJABAY/6AJ/zAPAF/2AAAN/1ANARAMAe/5
  'rise before slot 5 of my board >= 1': /t/d/r/yA9/u+i//AL/OACACAK/Z/v/X/n+3BQ/4AO/3/y/4///5/4/K+0+vAV/s
  'rise before slot 5 of my board >= 2': AC//AMAD/wAGAP/0/7AR/2/z/hALAKAM/6/3/4/2A3AIAI/5///0/3AQAVAX/6/t
  'rise before slot 5 of my board >= 3': /tAR/q/3/s/tAA/0ABALAG/3/o/8/2/6AKAO/sAB/7/+/5/zABAE/yAcANAXAD/b
  'rise before slot 5 of my board >= 4': /oAK/y/9/0/9/1AJ/1AJAGAG/wAB/5/wAO/+/rALAM/1AK/0ALAD/yANALAQAB/3
  'rise before slot 5 of seat +1''s board <= -1': /4AJAW/4/2/8/vAGACALAD/6Ag/9/oAlAMAB/7/8/s/4ACAIAC//AIARALAXALAb
  'rise before slot 5 of seat +1''s board <= -2': AAAG/2/8/5/8/eAAADAKAGADAbAB/vAZ/0/yACAA/6AA/7/8ALAIAHADAA/8ATAY
  'rise before slot 5 of seat +1''s board <= -3': AJADAA/8/1/9/2/8AQAIAC/2AY/t/8AJ/7/w/5AE/9AGAHAIAB/6/xATAQALAKAR
  'rise before slot 5 of seat +1''s board <= -4': AGAIAI/6/yAI/6/7AMARAHADAi/n/x/3/+/xAF/+/4AI/xAB/1///6/9ABAL/5AO
  'rise before slot 5 of seat +1''s board >= 1': AJA9/TAB/ZAGAJAAACBCAC/2/1AT/dCHAMBQ/EAAAC/7AI/8/wAB/8BTBOBh/2/+
  'rise before slot 5 of seat +1''s board >= 2': /m/y/mADAPAD/xAXAD/oAF/yAb///j+t/+/lAhAH/+/yADAH/5AB/+/l/b/VAEAQ
  'rise before slot 5 of seat +1''s board >= 3': /x/5AMAF/5AP/7AIADAA/5/5Aj/8/Y/v/z/rAQ/+ATAF/wAFADAK/0AEAC/y/nAG
  'rise before slot 5 of seat +1''s board >= 4': /yAMAJ/7AA/+/yAaAF/9AA/4AL/4/pAUAGAO/w/9AJ/7/0ANAEAA/zASAOAF/nAN
  'rival distance >= 1': /2/4ACADAM/3/3/3/5AC///7/6AEAE/wAH/2AS/5AMAA/7/4AG/2/5/9AF/9/+AE
  'rival distance >= 10': AbAiATAE/YAIAqAVAFAn/1//AtAKAAA3AbBA/CAHALAG/5AA/8/9AJAvBOBG/zAb
  'rival distance >= 11': AUAsANAA/bAGBCAKACAqAAAAABAHANA5ARBG+1AAAKAAAAAAABAAAABCBZBk/3AD
  'rival distance >= 12': AFAHADAA/6AAASAAAAAHAAAAAAABADAIADAN/xAAABAAAAAAAAAAAAAMATAUAAAA
  'rival distance >= 2': AAAGAOAGAF/+AQ/8/+AQ/5ACADAFAKAEAM/6AGACAC/5/3/7AL/5ABATAPAS/cAL
  'rival distance >= 3': /9AE/nAN/0AFAfAKACASAA/2AOAUAS+1Ab/k/9/8/8AC/6AFAC/2/5ATAVAH/SAH
  'rival distance >= 4': /6AgAOAF/UAXAtAFAHA//1/4AQAcAP/QAkAc/B/6/9/8/9/1AN/5/9BIBQBM/ZAP
  'rival distance >= 5': /v/7AkAA/TAKA0ASAVAw/xADAO/9AP63AU/p/ZAF/0/7/9ADACAA/9ArA3AX/sAI
  'rival distance >= 6': /3AZ/4AG/OAYAqAaARA7AD/4Ad/6/198AaAD/CAB/0///+AAAK/8ADBBBGAj/qAN
  'rival distance >= 7': /8AT/tAA/PAaAlAiAcA9/3AFAeAGAI+sAg//+w/0AF/zAA/1AU/3AEA2BVAL/lAK
  'rival distance >= 8': /4AS/oAL/CAYAsARAcA8/8/xAqAQAW/mAnAB+1/2Am///xAJAS/+ACA/BQAU/kAQ
  'rival distance >= 9': AdApAAAT/KAOAmAeAdAz//AIAfASAZ//AsAM+y/0AT/+AIAFALACAJBLBOAj/0Ae
  'seat +1''s board: abbot': /x/6/rAKAcAZ/eAm///nAAADAEAxAK/8ALABAkAI/sAAAEAHAP/8AC/q/b/mBRAN
  'seat +1''s board: almoner': /+/+/2/3AGALApABAGAS///+AUAM/rAEAbAFAA/5/g/9ACAA/nAD/0AIAQAE/5//
  'seat +1''s board: bellringer': /f/7AmAEAQ/t/j/y/4AE/6/6/mAEAHA9/X/5ARAG/hAG/4AEAF/zAEAK/9ALAd/p
  'seat +1''s board: cellarer': AnAp/8/5/3/zAjAV/1AW/7/2AQAL/kALAfA8/wAEAD/1/0/1/4ADAAAcAbAi/Q/5
  'seat +1''s board: gardener': /bAE/QAQAR/4/l/xAK/9/3///+AWAE/tAL/vAaAG/n///7AAALACAHAG/1AFAQAX
  'seat +1''s board: novice': AKBB/rAC/a/7BRALAOAs/7/zAAAN/oAoAuAe/LAC/wAF/1/+/oAGAIBFBQBF/mAN
  'seat +1''s board: pilgrim': /4/zAW/+AKAB/y/rAD/7/zAE/u/1AEAf/z/zAE/4AW/6/8AG/z//ACAFAIAO/z/h
  'seat +1''s board: prior': /6AAAR/6/9/wA4/5/yAL/2AE/y/W/Y/YAC/vABAH//AI/4/0/qAAAHAHAVAL/hAB
  'seat +1''s board: scribe': AQAA/0AL/uAJ/k/lAKAcAD/3AC/mA9Aw/iAH/iAB/u/7/z/3AMABAJAeAc/+/d/7
  'seat +1''s board: value >= 1': /4AX/7APAH/+ASAEAJAN/4/6/3AW/1AGAVAGAG/8/s/8/8/9/4/9/8AVASAN/9/3
  'seat +1''s board: value >= 2': /7AKAFAHAL/4/+AGAHAG/7/9/1AXACADAC/+AN/5/2/9/2/4AC/3/8AHAOAHAH/6
  'seat +1''s board: value >= 3': //ABAUALAHACAJAA/8AF/7///yAOAIABAHAHAF/9///7/5/7/+/5/9AGAHACAC/6
  'seat +1''s board: value >= 4': APAMABACAAAFAKAJ/7AJ/7///4ALAD/7APAI/+AAAA/5/7/7/+/3/9AKAMAF/x//
  'seat +1''s board: value >= 5': AH/7AIALAIAH/4/3ADAD/6/+/4ADAA//AH/vAOABAA/7/+/3/8/6/4AIAHAH/9/+
  'seat +1''s board: value >= 6': AEAAADAPAGAPAGACADAH//AAAAAA/+/zAO//AG/7/w/6/3/3AA/+AAANAH//ARAO
  'seat +1''s board: value >= 7': ABAA/9ANAFAM/3AF/8/7//AD/6/7AZ/5ABACAH/4/3AC/2/6/9/4/8AGAJAAAQAI
  'seat +1''s board: value >= 8': /t/xABAOAYADAMAZ/u/r/0/2/9/9/w/cAO/2AhAG/6AB/6/9///6AB/5/z/2A2AM
  'seat +1''s board: value >= 9': /s/6/nAYAmAW/eAf/2/f///7AJArAK/+AGACAh/6/uAEAD/6AIAB/9/i/Z/qBRAO
  'seat +1''s discard: abbot': /0/dAKAMALA0/+AEAJ///0AAAS/zAtAGAR/9AMAB/jAC/3/5AF/3AC/q/0/wAh/7
  'seat +1''s discard: almoner': /8AU/bAH/y/wAWAKAHAGAF/7Ag/6/4/5AaAP/7AE/u/6AHAB/+AIAGAGAaAd/1AI
  'seat +1''s discard: bellringer': AY/PAV/+AZAI/o/6AI/n/9/zAV/jAUAU/W/tAZAG/3/8/2AKAS/7AD/h/k/ZATAH
  'seat +1''s discard: cellarer': Ac/w/9AJAP/kAG/h/wAA/5AI/Z/9AVAS/jARAMAC/rAG/9AHAD//AKAC/6AP/0/x
  'seat +1''s discard: gardener': Ab/jAM/5AV/u/j/r/6/tAB/3///5AC/j/o/5AeAJ/2AF/3/3AB/6/9/y/d/gAH/u
  'seat +1''s discard: novice': ACAzAKAG/U/iACAIABA0/9/z/wAW/iABAIAw+5AL/t/+/4AG/u/4/5A3BLBK/6AD
  'seat +1''s discard: pilgrim': /mAH/wACAQ/0AU/3/i/t/2/5/P/8/gAI/t/qAX/9AHAG/7AI/6/wAB/4/1AK/y/n
  'seat +1''s discard: prior': /oABAF/3/qAA/9AJ//AX/yAEAF/g/sAGABAo/YAG/x/5/7ABAE/xAFAlAxAp/7/q
  'seat +1''s discard: scribe': //AT/P//AL/7/mAM/3/7/8AD/3Al/tAPAD/+//ALAq/5AIAC//AA/7/x/0/3/i/8
  'seat +1''s discard: value >= 1': /3//AZ/9AEAI/7AA/1///8/+/1AJ/8/6/u/9AE/+/+/6/5/6/u/7/7AEAJ/8AEAB
  'seat +1''s discard: value >= 2': ///rAT/2AQAL/4/x/8/y///4/6ABAK/6/z/wASABAB/7/4/5/+/7/9/0/z/s/9/7
  'seat +1''s discard: value >= 3': /u/0///zAPAR/9///6/3///8/3/8AP/8/5/5ARABAA///5/6/4/5/5/3/9/4/6/5
  'seat +1''s discard: value >= 4': /pAO/p/8AGAKAPAA/2AB///5/2AEACABANAHAL/8/7/6/6AB///2AC/9/+AB/s/w
  'seat +1''s discard: value >= 5': /eAH/f/vAFAZACAD/6/+/2AB/+AF/v/4Ad/+AGAAAD/9/7/4/y/2/8AC//AA/1/3
  'seat +1''s discard: value >= 6': /ZAF/n/7/zAg/6AHAFAG/9/3AF/+AA/6AXAJ/6/8/+/5/3AA/+/8//AGAJAD/0/5
  'seat +1''s discard: value >= 7': /k/y/1/3/4An/qAGAI/+AB/5AD/7AB/4APAG//ABAN/7/4//AE/+/2/9AC/+AG/1
  'seat +1''s discard: value >= 8': /c/sALAE/0Al/2/9//ALAB/2/+/nAHAHAUAN/1/5/qAD/2/6AF/2/6ANALARAS/w
  'seat +1''s discard: value >= 9': /2/cARACAEA5ADAIAK/5ADAEAO/xAjAAAO/5AN/8/iAH/8/7/9/+AI/y/w/uAeAM
  'seat +1''s turn': +l+h/fABBu/e+p/EAB+U/8/2/O/h/58O/s9VC0AM/i/0/7ANAE/7/29/9N89BI/q
  'size of my board >= 1': /9/8ACAHAS//ACAB/4/6/+/7/6AAAC/8AD/4AW/8AH/9/7/5AJ/8ACAAAC///6/+
  'size of my board >= 2': /3/9/4AJAO/6/pAIAB/6/4AD/0/7AG/4/1/5AgAE/2AE/0/6AA/2/5/5/2/+/6/y
  'size of my board >= 3': /+AJ/8AEAFAH/5ACAE/+/3/7//AGAN/3AGAMAN/+/9/9/+/4///1/4AFAEAZ/zAA
  'size of my board >= 4': ACAHAM/+AFAO/9ACACAH/4///yAA/+ABAEALAD/9AM/1/8/2ADAC/7ABAUAbAF/4
  'size of my board >= 5': AZ/3/2/xANAD/VAAAL/z/z/1/5/q/hAQ/u/6AL/+AJ/2/+/3/5/yAA/v/6/4/5/1
  'size of my deck >= 1': /2/6AGAEAX/5/sAA/2/9/5/2/0ACAG/nAC/3AY/6AL/5/2/6AG/6AC/6///s/v/+
  'size of my deck >= 10': /4AEAAAAAQ/sAk/+/8AN/9/1/9ARAk/zAK/LAaAD/9/1/1AAAH/4/8AIAQ/r/zAH
  'size of my deck >= 11': /x/7/7AGAZ/yAPALAEAA/3//AAAEAGAPAB/oAQAHAS/2/0/6AU/9/yAL/+/u/nAL
  'size of my deck >= 12': AC/1/3AMAJABAM/6AAAG/w/y/9ABASAMAF/cAj/8AAAD/0AFACAC/1/4/x/Q/0AS
  'size of my deck >= 13': /6/u/+AIAF/4AI/+AHAAABAB/7/8AH/w/2/sAO/+AD/2AG/zAI/y/1/zAA/W/7AO
  'size of my deck >= 14': AL/t/9AKAKAAAD/yAD/6/z/5AAACAV/1AD/sAJ/4ALAL/9ACAM/7AA/s/w/TANAQ
  'size of my deck >= 15': AI/9AR//ABAGAZ/5AK/5/yAGAFAKAf/4/7/9/2/9AU/6AJ/1AJ/0/0AJAN/d/5AR
  'size of my deck >= 2': /2/7AO/7AT/3/1/7/5AB/0AA/yAHAC/wAK/0AXAGAL/9ABADAF/3/+AAAA/0/r/+
  'size of my deck >= 3': /n/7AH/+Aa/3/8/+ABAC/+AC/zAOAK/qAQ/3Aa/7ANAA/1/9AB/2/z/zAC/w/n/4
  'size of my deck >= 4': /vABATACAT/5/x/7/4/+/6/8/4ASAJ/xAK/6AhAE/+ABAC/8ACAA/8/+/+/3/0AD
  'size of my deck >= 5': /yAIABAEAU/0/8AB/8AC/2/8/zAZAE/wAD/uAW/6APAA/9/+AM/0/7/+AA/y/9AB
  'size of my deck >= 6': /nAD/9AFAX/8/7AA/3AFAAAD/7AOAQ/sAK/rAeABAE/4/9AEAJ/9/7/2/+/vAKAF
  'size of my deck >= 7': /9AI/1AJAT/3AOABABAQ/+/1/4AMAP/yAR/tAcAD/7/3/8/8AF/+/9/8AO/6AQAF
  'size of my deck >= 8': /gAI/4AKAUABAgAB/4AF/9/1/4ANAM/0AN/4AVAA/7/4/4AAAO///9AIAQ//AEAL
  'size of my deck >= 9': /vADAAAKAW/5Ah/4/2AA/3/0/7AKAZ/wAI/oAP/4AA/8/5/7AS///5ALAT/3AAAD
  'size of my discard >= 1': /+AC/2AJAA/+AF/7AHAM/1/3/8AHAF/8AEANAJAC/t/7AAAD/8/8/4AEAG/6//AB
  'size of my discard >= 10': AAAB/lAEAI/3AkAJAE//AGAAAP/v/yAc/3AN/3AJ/6/1/z//AEAC/6ALAH/5AdAH
  'size of my discard >= 11': AD/6/9ABAIAOARAE/2/1/7/5AI/3/0AU/x/6/4AI/9/4AK/2/4/yALAIALAWAO/7
  'size of my discard >= 2': /1AD/3/6AEAG/3AIAJAB/4/3/3AN/5////AKAGAD/1AF/6/6/8/4AAAHAEAM/2/5
  'size of my discard >= 3': AM//ANAFAIAG/5ALACAA/3AI/wAC/1/rAE/7AI//ANAFAB/+ABAD/1/4/+AHAB/5
  'size of my discard >= 4': AG/z/+/6APAC/j/3/2/5///z/1/9/z/3/2AAAEAJ/8ACAAAA/4/9/5/9/+AR/3/w
  'size of my discard >= 5': AJ/6/9/v/3/1/6/rAA/7/y/yAJ/w/6/7/yAB/////6/y/0/4/3///1/3AD/3/3/7
  'size of my discard >= 6': AH/t/xAHAL/9/+/sAK/2/6AB/0/eAAAE/p/7//AM/7/zAKAJ/7/1/2AE/w/6AAAJ
  'size of my discard >= 7': AO/y/q/5///8AT/+AF/6/2/6/w/hAD/+/6/yAU/8/wAGACAI/8/7/9/3/3///5//
  'size of my discard >= 8': AB/j/sAA////AYADADAB/6/0AJ/tAAAF/zAAAOAK/xAK/3AJ/7AM/3/0/4/7AD//
  'size of my discard >= 9': AN/s/zAFACAAAG/9/1/9ABAGAT/m/+///4/8AK/3/p/3/1/2ABAL/5AHAB/5ATAK
  'size of my hand >= 1': /8ACAAAGAQ/8AI/7//AF/8AC/3ADAL/7AD/4ASACAF/3/1ADAJAA/+AB//AA/6AC
  'size of my hand >= 2': /8AIABADAI/2AD/+AEAK/0/4AB/0/9/8AHAJAU/9/2/3/3AB/7/8/6AEAKAK/4/5
  'size of my hand >= 3': /f/2/p/6AW/2/t/iADAEAQAN/d/p/5Aj/9AJALAHAC/5ACAB/z/6AO/7AJ/7AV/2
  'size of seat +1''s board >= 1': /1AN/9AE/9ABAe/4/5AQ/1/1/6ATAe/yAI/9AF//AO/2/4/6AFAB/4ASAPANAB/5
  'size of seat +1''s board >= 2': //ASADAHAAAAARAF/9AO/7/+/8ADAL/6AMAGAG/8/0/4/5/1AD/9AAAPAWAa/4/6
  'size of seat +1''s board >= 3': /9AM/+//AGAEAI/1ALAI/5/4/+AD/z/7ADAGAKAG/pACAC/7///1ADAQARAI/9AE
  'size of seat +1''s board >= 4': /wAH/4AMAM/5/s/7AJAB/y/1AA/0/g//ABAAAC/6/m/1/8AC/4/4/2AE/9AIAD/7
  'size of seat +1''s board >= 5': /zAZ/zANAA/5/8AVACAWAC/7AB/4/UAeABAO/yAC/8AG/zAC/z/8AIALAUAcAIAA
  'size of seat +1''s deck >= 1': /8AG//AGAO/8AAAF/2AGAB/1/8AJAI/vAH/+AJ//AWACACAAAE/3/0ANASAC/v//
  'size of seat +1''s deck >= 10': /+/r/uADAnAAAG/tAD/9/4/0/zADAc/y/5/kAl/+AI/+/6//AQ/x/9/w/s/c/9/2
  'size of seat +1''s deck >= 11': /9/n/w/6Ah/7AC/1AA/3/4/1/zARAP/6/4/qAi/5AG/yAC/0Ac/8/3/s/v/UAG/2
  'size of seat +1''s deck >= 12': AE/o/1//Ak/+//AB/4/0ADAAAFAHAV/t/+/XAjAAAF/6/1AAAYAEAC/g/s/Z/+AE
  'size of seat +1''s deck >= 13': /8/g/q/4AaAH/z/tAB/vAG/0AHADAP/x///ZAWAGAWAH/2/5AI/+/8/d/j/DALAJ
  'size of seat +1''s deck >= 14': AA/kAD/4Af/2/v/6AH/4AAAG/0/7/5/yAB/uAu/7AQ/2/3/2/7ABAA/b/k/UAAAJ
  'size of seat +1''s deck >= 15': /4/0AT/6AS/9/u/5AJ/4AJAKAG/w/5/1/yADAY/zAW/4/4AD/2/+/8/3/s/rAEAO
  'size of seat +1''s deck >= 2': /yAD/8AGAQ/u//AF/5AB/+/1ABAMAN/wAN/9AYAEATAB/8/6AKAAAA/+AC/x/2AF
  'size of seat +1''s deck >= 3': /wACAFAEAa/2/+/7AG/+/4/5/3ALAK/sAR/sAa/9AL/3/1ADAK/z/1/1AD/5ACAA
  'size of seat +1''s deck >= 4': /iAGAAAKAS/1/w/1/7AF/5AB/6AAAG/xAS/xAXAEAUAE/9ADAL/8AC/1/9/yAE/8
  'size of seat +1''s deck >= 5': /0/9AMASAS/s/x/8AEAG/1/9/9AIAF/7AK/zAhABAM/9/1/2AJ/+AA/xAD/w/6AE
  'size of seat +1''s deck >= 6': /9/2ALADAf/3AA/2/9/9/1/2/8AMAV/rAH/rAs/7AO/9/4/7AH/0AD/2/5/v/9AK
  'size of seat +1''s deck >= 7': AB/w/9AFAl/6/z/y/4/y/6AEABAAAG/uAE/fAp/8AQ/3AB/7AJ/7/4/t/4/h/2AH
  'size of seat +1''s deck >= 8': /+/n/+AEAb/7/6/x/5/x/z/2AIABAJ/h/3/1AoACAH/4/9/9AO/9/4/v/o/b//AK
  'size of seat +1''s deck >= 9': /4/f/9AGAk//AE/8AD/1/8/0AI/zAb/Z/9/dAq/1AQ/8///3AH/9///j/q/c/6AG
  'size of seat +1''s discard >= 1': /6AGAHAAAO/y//AHAB///9/9/+APAL/5AM/9AY/4/6AC/5/7/0/+/0/9/9/4/xAG
  'size of seat +1''s discard >= 10': AH//ADALAB/1/5/2/y/9AH/6AM/4ACAF/z/8AE///wAE/+/0/9/9/0AMAF/x/2AN
  'size of seat +1''s discard >= 11': AFABALAJAB/2/nAB/2/z/x/9AF/wAIAS/4AIAH/z/+AE/y/+AHAGAA/7AB/2AF/9
  'size of seat +1''s discard >= 2': //AF//AOAL/+AG/9AAAG/9/6/1AHAK/oAL/4AH/8ALAB/4AFAAAE//AE/6/0AC/z
  'size of seat +1''s discard >= 3': ADAD/+/+AFACARACAL/5/1ADABAI/2/4AD/0AH/6//AH/3AC/6/3/0/9ABAB/3/5
  'size of seat +1''s discard >= 4': /9AA/3AB/1///9/0/6AKAH/0/+/xAA/+/6AB/3AD/1AC/9/3/1AD/+AHAAAR/z/2
  'size of seat +1''s discard >= 5': /xABAB/2AB/3/8/uADAFAF/6/3/2/y/1/5AK/3/5/0/0/6AKAA/8AIAJALAK/y/7
  'size of seat +1''s discard >= 6': AC/6/q/1AHAG///9/9AG/4AE/1/y/n/x/w/9/9/5/6AC///0AHAL/6//AAAPAL/0
  'size of seat +1''s discard >= 7': AAAAAA/1/8/0/zAC/2/7/3AN/1/n/8/w/oAG/9AE/x/0AA/+/7AI/9/4/7AL/8/y
  'size of seat +1''s discard >= 8': Ac/tAC/4AC/7/1AGABAI/8AIAL/p/0AC/r/9/3AA/yAI///zAAAL/z/5AMAA/3/8
  'size of seat +1''s discard >= 9': ///pAHAHAAAH/u/zAEAM/0/9/1/6/v/8/x/2ATAO/Y/3/8AJ/3AAAF/3AK/7/vAJ
  'size of seat +1''s hand >= 1': /0/+/8AGAV/3ADAA/3AA/z/8/+AEAH/yAD//AQAEAJ/2/0/2AK/+//AAABAF/9AE
  'size of seat +1''s hand >= 2': /9/6/9ABAT/0/x/4/6/4/2///5/8/3/5/9/0Af/4AH/8/+/2///0/6/1AA/6/7AH
  'size of seat +1''s hand >= 3': AfAmATAJ/aAJAtAOAIAp/yACAIATABBkALBE/ZAFAN///2//AJAA/6A0AxA/+9AI
  'turn >= 1': /9/8AAAAAQ/8/6/5/5AE/3/8/6AGAE/v/8/8AT/9AB/5/0ACAA/4/8ACACAF/1/+
  'turn >= 10': AMADAF/+ABAB/1ANAEAA/2AB/5/x/o/8/7ASAL/4ALAG/9/+/5/9AFAHAHAH/6/5
  'turn >= 11': ACAGAD/+AJ/6/t/6AMAKACAG/3///4ACABADAK/5AJ/1/+AD/3AAAEACAFAMAA/6
  'turn >= 12': AEABAK/3AM///vABAC/5AC/2AE/o/gAA/7AeANAAAD/z/7/9/6AC/8AAACAGAL/4
  'turn >= 13': AH/6/v/7AI/5/mAD/6/4/2/2/z/0/u/w/xAGAK/5ANAEAA/5///1/3/6/9ATAJAA
  'turn >= 14': AC/2AH/6AC/9/j/6AFAE/zAI/+/r/e///xAKAGAJACAG/0/4/uAB///8ADAGAQ/1
  'turn >= 15': AO/9///+AE/x/fAJAA/4/6/9/5/5/a/3/qANAK/7/8/7AD///0/z/7AB/7AOAM/3
  'turn >= 16': AO/yAD/5AH/2/b/8AJ/4/9/7AD///e/7/pAGAFAD/9/4AFAE/4/4/9/3/6AFAd/x
  'turn >= 2': /2AH/0AAAJAAAE/7/3ACAC/3ACASAE/6AB/2ATAE/xAB/6AE//AA/6ACAIAGAB/7
  'turn >= 20': AX/p/4/uAP/7/l/0AI/4AAAD/0/6/o/z/Z/2AfAH/9AE/7AL/z/8AJ/7/q/xAD/2
  'turn >= 24': Ag/V/8/sAWAM///wAH/q/+/3AE/o/g/x/eAMAhAI/1AE/0AE/x/4AF/l/d/tAK/y
  'turn >= 28': Ak/a/4/sATAF/r/wAB/1/zAA/z/g/o/+/XADAW/8/t/0AKAL/7AI/y/z/g/fAP/0
  'turn >= 3': /6AJ/0ADAM/+AA/+/9AAAA/6/9AL/9/4/+AAAR/6/wAE/9/3AE/7ADAEAJAC/7AC
  'turn >= 32': An/T/6ABAS/5/n/m/5/v/0/7/z/r/k/7/j/2AlAF/v/x/7/+/4/6AK/g/j/mAJAP
  'turn >= 4': //AK/3AHAC/6AF/+AIAJAB/+ADAFAM/4AC//AH/5/w/7/6/2AC////AHAUAL/7//
  'turn >= 40': AVAD//AE/uAGAK/qAIAVAG/6/pAL/w/5/9Ai/4/6ANAKAKALAEAF/1ASAZAT/tAU
  'turn >= 48': AMAF/m/8/3AG/+/y/y/8AD/9AF/9/y/6AGAF/0/1/6/y/+AL/9APALABARAD/z/q
  'turn >= 5': /+AHAHADAE/5ACAK/8AN/3AAAAAF/7/+AHADAM/8/5/1AAAB/+/0AAAGACAG/t/4
  'turn >= 56': AB/6/5//AQAD/nAF/6/w/1/1/w/y/////v/7ABAHAH/2ADABAJ/1/z/5/o/q/+/p
  'turn >= 6': /6AP/+//AE/x/+AH/6AK/2/7/7AA/+/8AA//AEAC/8AE/+/8/z/2/9ANAJARAAAD
  'turn >= 64': AFAI//AA/8AD/5ADABAEAAAAABAD//AbAAAH/4AAAFAAAAAAABAAAAAHAEAE/5/+
  'turn >= 7': /8/8AS/9AAAC//ACAIAK/4/3/8/8/w///2/7AJAD/6/8AAAF/6/0/8AMAHAK/x/5
  'turn >= 8': /7AFAGAEAB/9/+AAAAAB/1AA/1/7/4/2/+ACAO/6AC/6/1/8/4/2/+AIAJAF/y/8
  'turn >= 9': /8//AF/3AFAB/y//AJAGADABAA/3/s/2AF/+AFAAAK/4/zAF/x/2ABAMAHAJAC/6
  'value in slot 1 of my board >= 1': /9/+/5/+AW/2/7/5/6AG/6AC/zAB/8/y/8/5AV/3/+/1/6AAAE/z/9AEAAAA/6AH
  'value in slot 1 of my board >= 2': AJACAMAAAA/xAc/9/7AM/8AA/0/t/+/0AFABAFAF/+/2/7/4AH/5ABASAUAKAO/4
  'value in slot 1 of my board >= 3': /pAFAa/7AO/p/9/x/4AM/4/5/x/TABAP/0/8ARACAX/6AC/2AH/8/1/7AMAEAhAB
  'value in slot 1 of my board >= 4': /r/4AeADAJ/0/w/4/9ARAC/7/z/e/mAL/5//AH/2AMAEAFAD/5///9ASAHAYAI/+
  'value in slot 1 of my board >= 5': /o/3/7//APAAAQACAJACAFAHAI/xAE/3/9ASAPAF/tAB/5AFAAAF/8ABAE/3ADAR
  'value in slot 1 of my board >= 6': /kAHAIAC/2/1Aa/m/zAW/2/8/tAFAaAPASAP/0/2/g/3AHACAH/v/8AKAjAL/pAB
  'value in slot 1 of my board >= 7': /o/6/Y/5AH/xAV/h/8/8ALAN/5AKAIAKAKAJAJAI/yAHADAN/4/6ACAPAH/4///+
  'value in slot 1 of my board >= 8': /O/g/a/0AW/v/r/lAE/1/y/z/2AFASATAD/tAb/z/3AAAL/+AGAA///q/p/NAY/3
  'value in slot 1 of my board >= 9': /n/7/wACAI/r/x/dAB//AM/0/s/5AD/w/7/5AKAG/uAB/1/2/9/9AK///9/uAP/+
  'value in slot 1 of seat +1''s board >= 1': /2AU/+AJAH//AcAA/4AM/1/7/3ASAe/xAC/9AFADAP/5/7AAAF/6ADATANAOAC/6
  'value in slot 1 of seat +1''s board >= 2': /5/0AMABAP/2/j/xAH/8/1AEAIAJAl/z/1/rAJACAF/9/8AFAZ/9ABAB/9/l/6/+
  'value in slot 1 of seat +1''s board >= 3': AT/8AeAA/2AJ/w/3ABAV/8AEAE/1AKAx/5AP/z/6/9/9/7//AJ/5/1AVAaAG/s/s
  'value in slot 1 of seat +1''s board >= 4': AK/6AmAA/9ANAS/x/+AIAC/+/5/5AY/YAK/s/1/7AZ/5//ABAE/7AAAHAX/+/u/v
  'value in slot 1 of seat +1''s board >= 5': ABAH/o/7/4AA/r/fABANAC/4/2/5/0AN/+/v/1AGAO/z/9AJ/w/6//AQAh/8/9AC
  'value in slot 1 of seat +1''s board >= 6': /7/5/D/sAPAJ/RAEALAB/x/4AL/7/mAD/+/zAYADACAHAH/0/t/vAJ/r/o/gAPAI
  'value in slot 1 of seat +1''s board >= 7': /tAS/FAG/7AD/bAEAAALAD/2AAAS/qAIAE/0/2/1AN/2AG/+/8/2/7ABAMABAP/9
  'value in slot 1 of seat +1''s board >= 8': /wAZ/aAL/zAR/tAIACAO/4/8//AD/nAPACAG/oAL/p/8AFAG/zAF/0AeAfAoAT/7
  'value in slot 1 of seat +1''s board >= 9': /1AA/iAQ/2Ab/4AK//AK/6//AOARATAJ/+/5/2/+/9AL/5/1AHAB/4ALAO/+AqAb
  'value in slot 2 of my board >= 1': /4/6/4/9AI/5/uAF/7///+ADAAAEAI/6/2/4Ag/4/3AB/5/7//AA///////+/5/4
  'value in slot 2 of my board >= 2': ASAM/yAI//ACAmAaAGAO/3ACAAAJ/+/4AGAdAI/+/4AA/9/7/z/3/+AEAQAY/0/3
  'value in slot 2 of my board >= 3': ADAI/9ACAO/zAbABAD/2/+/3AHAC/wAVAEAZAY/8/x/4/zAA/7/5/2/1/6AH/8/9
  'value in slot 2 of my board >= 4': /3/8AQ/8Ag/7AJ/+/w/4/+AG/m/e/pAP/pAEAlAHAG/5/9///y/6/1/1/yADAX/8
  'value in slot 2 of my board >= 5': /Q/+ANAIAH/1/b/7AI/6/zAI/+/4AEAG/7/qAc/4/5/4/3/2AD/4/9AI///gAqAI
  'value in slot 2 of my board >= 6': AVAUA0AI/pAPAFAS/4Aj/6/+AK/3/vATACAy/gAJ/6AE/2/3AGAAABAwAyAp/QAA
  'value in slot 2 of my board >= 7': /8/6AF/4AH/y/4/7/4AFAD/0/7/1AJ/9/2/vAJAE/zAL/z///z/zAK/////5/j/7
  'value in slot 2 of my board >= 8': /3AMAY/0/sAHAt/+/8AQ/7AAAHAWAfAaAR/8/fAI/+/8AG/5AHAG/0AfAl/5/fAB
  'value in slot 2 of my board >= 9': /5/6//AB/8/4AJAG/4AB/9AKAKAVAE/vAG/vAB/9/yAEAAAN///9/3/7///o/1AH
  'value in slot 2 of seat +1''s board >= 1': ABAQAIAH//ADARAA/9AMAB/4AEAIAM/4AMAE/9AD/r/4/3/6AA/4/2ARAQAc/1/7
  'value in slot 2 of seat +1''s board >= 2': /r/8AF//Ac/3/xAB/8/7/4/0/4ANAY/cAB/uAc/9/l/2/0ABAQ/5///5/+/6/9AD
  'value in slot 2 of seat +1''s board >= 3': ABAaAZAC/yAIAN/9/zAb/5/5AA/yAc/7AFAe/s///8AC/2/2AE/4/0AlAkAk/0AH
  'value in slot 2 of seat +1''s board >= 4': AYAcAjAL/d/2Af/6AEAn//AGAF/WATAMAIAj/m/5ACAGAD/3AL/zAFApA7Au/kAD
  'value in slot 2 of seat +1''s board >= 5': ALALA1AC//AL/v/i/7AcAD/3/+/e/9AB/0/7/3/2/kABAA/2/3///7AkAlAg/5/3
  'value in slot 2 of seat +1''s board >= 6': /+/q/w/8ARANAH/t/+/6AGAB/+/lAD/aAQ/NAs/2AG/1//AD/4/+/1/1/u/xAnAA
  'value in slot 2 of seat +1''s board >= 7': AO/6/i/+AOAbACASAIAA/z/2AcAAAK/7/8/kAMAKAO/4AAAI/6/0/4/u/p/rANAO
  'value in slot 2 of seat +1''s board >= 8': AH/m/QAFAhAE/qADAE/d/8/8AM/7/fAB/4/0A8AAAD/5AF/+/+/7AB/f/K/fAeAL
  'value in slot 2 of seat +1''s board >= 9': AnAX/o/7AGAVAZAOAHABAJAG/6AkAXAFANAy/+/+/5/9/wANAAAH/zAQARAoAKAN
  'value in slot 3 of my board >= 1': //AHADACAMADABACAFAF/zAE/8//AI/7ACAJAP/6/9/2/2AD/2/+/9AI//Aa/1AF
  'value in slot 3 of my board >= 2': AAAJ/4/+AEAJAAAKAMAD/4/3AFAOAKAJAEAHAEACAA/8AA/+AE/1/+AKADAW/+AI
  'value in slot 3 of my board >= 3': AG/9ABAOAH/2AqAD/+AG/2AAAIAEAHAA/8APAI/+ADAD/9/2AEAC/1AAADARABAD
  'value in slot 3 of my board >= 4': AFACAJ/3Ad/0Ab/8/7/x/1/6AC/g/vAP/uAKAq///y/8/3/9AFAD/+/q/l/3AM/9
  'value in slot 3 of my board >= 5': /n/+AHAJAZ/2AE/+/3/z/1AF/y/s//AT/vAAAy/4AHAFAD/9AI/5/7/m/l/uAh/+
  'value in slot 3 of my board >= 6': AHAbA9//AAAAAHAlADAW/7/0AG/u/nAUANAf/rAA/t/5AFACAA/1/9AaAkAlAEAO
  'value in slot 3 of my board >= 7': /y/kAc/wAaAB/vAEAB/o/3AHAD/z/d/j/2/fAnAIAG/+ABAA/3/w/8/w/n/w//AE
  'value in slot 3 of my board >= 8': /6AnAyAN/oAAAq/8/9ArAAAMADAKABAaAFAo+9AJAQ/5/6AK/+AGALBFBKBJ/aAE
  'value in slot 3 of my board >= 9': AOAH/0AI//ADAPAOAJAK/zACAWAOAF///8/0AE/z/9AG/+/zAEABAJ/7AC/2AH/3
  'value in slot 3 of seat +1''s board >= 1': /+AJ///6AK/7/9/6AHAL/6AB//AC/q/+AHAA/////q/4/6/2//AC/9AHAM/8/4/7
  'value in slot 3 of seat +1''s board >= 2': /sAA/5AFAL/s/7/3AH/6AE/1/v/8/z/+/5/7AX/4/n/7/2/6/8ACAEAC/7AB/6/2
  'value in slot 3 of seat +1''s board >= 3': /yAJAFAEAJ/9AO/9AEAA/6/6ACAC/8AYAFAXAL/+/vACACAD/9AEABAC//AM/wAC
  'value in slot 3 of seat +1''s board >= 4': AUArARAH/j/7AVAYALAr/3AEAFAIADAoAMBM/JAFAG/+/4ADAHAF/9AwA2BB/fAD
  'value in slot 3 of seat +1''s board >= 5': ABALAf/9/q/1/4/0AEAW/9/5AO/qAaAuAGA1/g/8/xAC/1/9/+/4/5AkAyAqAO/6
  'value in slot 3 of seat +1''s board >= 6': ///fAp/+Ab/8AK/2/y/0AE/y/1/zAV/lAC/dAiAF/6AGACAF/5///8/s/k/fAKAD
  'value in slot 3 of seat +1''s board >= 7': AZ/vAcAE/3AP/k/5/7AO/7/5/y/3AiA1/8ALAB/4AAAE/0AFAB/0/0AMAOAfAb//
  'value in slot 3 of seat +1''s board >= 8': AB/I/2/5A1AP/mAEAO/H/2AFAAAAAO+9/w+0Bk/5ABAF/4AG/8AB//+r+e+RAaAJ
  'value in slot 3 of seat +1''s board >= 9': AWAU/9AIAIASAeAN/6AG/1/0AAAYAH/yAPAfABAI/0AEAAABAJAA/3AEAYAMAOAK
  'value in slot 4 of my board >= 1': AEARAL//AAAJ/4AIALAJ/+/8/8AD/2AD//ASAL/3AF/1AD/1AB/2/3AFAOAcAF/2
  'value in slot 4 of my board >= 2': AHAFAKAB/9///3ANABAB/2/zAGAGAI/5/+APAEACAK/8/7/1AA/3/8AEAQAVAI//
  'value in slot 4 of my board >= 3': AGAFAP/8AC/9AC//AEAI/z/1/6ABAD/7//AJAJ/9AV/7/0AGAH///6AFAHAYAI/6
  'value in slot 4 of my board >= 4': AL/8AK/9AM/2AEAE///6/6/9/5/4AF/4AEAGAf/8AA/5AC/1AGAEAA/z/p/8AJ/1
  'value in slot 4 of my board >= 5': /9/rAMAAAm/n/w/1AF/l/+AA/x/d/yAV/vAAAi/3/8AE/4ACAG/1AH/c/g/oAV/1
  'value in slot 4 of my board >= 6': /yANANAPAK/1AWAHAA/6/7/3/0/4/rAIAKAYAKACAH/3ABAFAM/yAGAE/4AQAf/w
  'value in slot 4 of my board >= 7': /l/oANABAW/fAI/6AD/pACAD/0/w/pABAE/iAgALAF/2/4AH/rAFAD/t/c/4BO//
  'value in slot 4 of my board >= 8': AgAwAk/2/XAWAUAm/8A2/8/8AA/1/iARAnBW/LAIAdAL/7/+AG/wAEA4BNBg/P/8
  'value in slot 4 of my board >= 9': /5AAAPAAAJAB/9ATAD/+AL/8AR/+AP/oAH/2/9/8AQAJ/2AAAC/9//AE/u/z/fAJ
  'value in slot 4 of seat +1''s board >= 1': /vAN/6AIAH/3/o/zAKAB/+AB/4/7/g/2/+AIAPAI/d/5/8/1/5/0//AC//AB/8AA
  'value in slot 4 of seat +1''s board >= 2': /9AI/9AFAF/1/t/5/8ACAE/6/4AE/g//ABADAB/2/kAC/6AD/q/7/+AMAHACAA/x
  'value in slot 4 of seat +1''s board >= 3': /0AI/zAFAG/y/x/2/+///5/3/0AJ/jAL/6AMAL/2/6AB/8AG/0AA/7/+//AAAA/7
  'value in slot 4 of seat +1''s board >= 4': ACAg/bAF/v/0AAADAFAWAE///1AZ/5BEADAq/t/3/8/0/1AB/z/4/+AgAcAf/4/3
  'value in slot 4 of seat +1''s board >= 5': /5AY/nAL/h/o/8/9ADAZADAFACAX/2BcAFAx/f///8///3AH/2/1AGAlAxAm/7AH
  'value in slot 4 of seat +1''s board >= 6': /7/zAI/8/9/1ABAQAG/1/+/1/6AJAY/i/7/4ASAD/wAI//AD/9/8/8///6/vANAA
  'value in slot 4 of seat +1''s board >= 7': ALAEAyAB/6/uAFAJ/9AM/yAI/4/qAaAX/1Av/1/7/XACAAAHAH/8/+ARAQAP/3AO
  'value in slot 4 of seat +1''s board >= 8': /5/PAhAFAzADAe/3/6/F/3/6/w/6AR+S/8+kBM/9ALAG/2AAALACAH+9+q+ZASAL
  'value in slot 4 of seat +1''s board >= 9': AG/3AWAPALACAUAK/7/uADAF/zAP/1/aAOAMAX/8AM/xAC/5AH/9AA/i/n/2ARAT
  'value in slot 5 of my board >= 1': AZ/2/1/8ATAE/UAK/+/v/2AAAJ/u/hAR/n/3AKADAFAC/0/1/2/0AD/5/8/9/2/k
  'value in slot 5 of my board >= 2': Al/9/3/0AEAN/t/+AL/5///7/////jAS/3/9ALAAARAF/z/7AC/4/4/+AIAG/3/3
  'value in slot 5 of my board >= 3': AhAK/8/9//AS/3AGAF/7/0/+AMAA/uAJABAGALAIAa/2/7/8AG/z/1ACAPAP/f/6
  'value in slot 5 of my board >= 4': A2AI/3/7/9AK/vAYAI/3/0AEAFAO/0AFACAFAO/8AiAG/5/5/+AFAEACAAAL/f/3
  'value in slot 5 of my board >= 5': Aq/9/w/5AGAA/wAJAL/0/3AGASAQ/uAIAB/+AcADAQ/7/6/6AI/2AH/3/2/1/n/5
  'value in slot 5 of my board >= 6': AiAO/zAD/5AJ/8AKAC/+/7AFAH///tAM/9AIAQ/2AWAB/8/8AEAA/0AH/9AE/1/7
  'value in slot 5 of my board >= 7': /9//AR//AX/t/l/8/6/l/+/3/0/O/Q/7/y/eAeAHAT/9AFAI/1/8/8/w/b/vAW/3
  'value in slot 5 of my board >= 8': AKAU/3/8/7/x/z/r/0AEAB/7/t/g/y/5AFAS/9AKAq/zAI/0AC//AAAGAAAVAa/4
  'value in slot 5 of my board >= 9': /m/8Ab//AH/s/s/5/3/2/0/xAB/Q/4Af/w/rAI/zAk/yAD/zAQ/8AI/0AA/9ArAA
  'value in slot 5 of seat +1''s board >= 1': /2AY/xAJ/6/6AGATAHAV/3/4/9/3/ZAbAFAL/zABAH/6/0AB/x/9/2AKATAXAF/9
  'value in slot 5 of seat +1''s board >= 2': /4AL/tAMAJAC/7ANAHAE//AD/+/7/fAQ/6//AP/9AF/9/2/0/8/1/8AB/6/0AKAL
  'value in slot 5 of seat +1''s board >= 3': /z/+/yAGAL/9AEAGAA/7/7/3/5AI/fASAA/+ALAB/7/2/8/3/6/9/8/8/z/wAL/3
  'value in slot 5 of seat +1''s board >= 4': /+/+/uALAM//AiAM/5/2/zAF/oAa/r/sAG/+APABAI/+AE/8/6AGAGAA/7/9AR/7
  'value in slot 5 of seat +1''s board >= 5': /6AC/yALAEAGAwAL/7ABAB/2/xAX/4/eAGAAARACATAA/7AFAF/+/3AEAAAIAKAK
  'value in slot 5 of seat +1''s board >= 6': /6///8AKAT/3AnAM/9/z/1/+/2AaAA/QAQAHAY/5AE/1/2/1/4/0/1/w/x/vALAA
  'value in slot 5 of seat +1''s board >= 7': /4Ac/5/4/r/xANAX/6AXACAHAC/+/7AI/8A0/s/7/9/3AI///7/7/0AfARAb/mAH
  'value in slot 5 of seat +1''s board >= 8': /d/v/0AEAO/t/mAVAB/0/z/4/+/5/zAT/6/sAX/7AKAFAH/9AGAAAA/t/r/n/0AF
  'value in slot 5 of seat +1''s board >= 9': /hAD/qAFAI/r/E/0/z/zAE/9/t/y/lAUAGAJAM/zAEAAAAAAAAAF/8/v/0/1AEAC

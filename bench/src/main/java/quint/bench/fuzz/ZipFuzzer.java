package quint.bench.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import quint.effects.BadInput;
import quint.effects.Packs;
import quint.effects.internal.files.PackReader;
import quint.effects.internal.files.ZippedPacks;
import quint.effects.internal.zip.Archive;

/** Opens a zipped pack. */
public final class ZipFuzzer {
  private ZipFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    try {
      new Packs().compile(new PackReader().read(ZippedPacks.open("fuzz.zip", "fuzz", input)));
    } catch (BadInput refusal) {
      PackFuzzer.requireMessage(refusal);
    }
  }

  static byte[] seed() {
    Map<String, byte[]> files = new TreeMap<>();
    Map.of(
            "more/pack.yaml", "extends: ../owls",
            "owls/pack.yaml", "format: 2\nturn: [draw]\ninclude: cards.csv",
            "owls/cards.csv", "id\nowl",
            "owls/art/owl.txt", "#",
            "__MACOSX/._owls", "")
        .forEach((path, text) -> files.put(path, text.getBytes(StandardCharsets.UTF_8)));
    return Archive.write(files, Deflater.DEFAULT_COMPRESSION);
  }
}

package quint.bench.fuzz;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import quint.effects.internal.files.PackReader;
import quint.effects.internal.files.ZippedPacks;
import quint.effects.internal.zip.Archive;

/** Opens a zipped pack, and plays. */
final class ZipFuzzer {
  private ZipFuzzer() {}

  static void test(byte[] input) {
    Fuzzing.orRefused(
        () ->
            Fuzzing.play(
                Fuzzing.PACKS.compile(
                    new PackReader().read(ZippedPacks.open("fuzz.zip", "fuzz", input))),
                5));
  }

  static List<byte[]> seeds() {
    Map<String, byte[]> files = new TreeMap<>();
    Map.of(
            "more/pack.yaml", "format: 2\nextends: ../owls",
            "owls/pack.yaml", "format: 2\nturn-limit: 4\nturn: [may: draw]\ninclude: cards.csv",
            "owls/cards.csv", "id\nowl",
            "owls/art/owl.txt", "#",
            "__MACOSX/._owls", "")
        .forEach((path, text) -> files.put(path, Fuzzing.bytes(text)));
    return List.of(
        Archive.write(files, Deflater.DEFAULT_COMPRESSION),
        Archive.write(files, Deflater.NO_COMPRESSION));
  }
}

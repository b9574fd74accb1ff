package quint.client.internal.sound;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** This package's text files: instruments, effects, playlists and tunes. */
final class SoundLibrary {
  private final Map<String, Instrument> instruments = new HashMap<>();
  private final Map<String, Arrangement> effects = new HashMap<>();
  private final Map<String, List<String>> playlists = new HashMap<>();

  SoundLibrary() {
    for (List<String> row : rows("instruments")) {
      instruments.put(row.get(0), Instrument.parse(row.subList(1, row.size())));
    }
    for (List<List<String>> block : blocks("effects")) {
      effects.put(block.get(0).get(0), Arrangement.parse(block, this::instrument));
    }
    for (List<String> row : rows("playlists")) {
      playlists.put(row.get(0), row.subList(1, row.size()));
    }
  }

  Instrument instrument(String name) {
    return requireNonNull(instruments.get(name), name);
  }

  Arrangement effect(String name) {
    return requireNonNull(effects.get(name), name);
  }

  List<String> playlist(MusicScene scene) {
    return playlists.getOrDefault(scene.name().toLowerCase(Locale.ROOT), List.of());
  }

  Tune tune(String name) {
    return Tune.parse(blocks("tunes/" + name), this::instrument);
  }

  private static List<List<String>> rows(String file) {
    return blocks(file).stream().flatMap(List::stream).toList();
  }

  /** A file is blocks parted by blank lines, of rows parted by line breaks or bars, of words. */
  private static List<List<List<String>>> blocks(String file) {
    try (InputStream in = SoundLibrary.class.getResourceAsStream(file + ".txt")) {
      String text = new String(requireNonNull(in, file).readAllBytes(), UTF_8);
      return Arrays.stream(text.replaceAll("//.*\n", "").strip().split("\n\n+"))
          .map(block -> Arrays.stream(block.split("[\n|]")).map(SoundLibrary::words).toList())
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> words(String row) {
    return List.of(row.strip().split(" +"));
  }
}

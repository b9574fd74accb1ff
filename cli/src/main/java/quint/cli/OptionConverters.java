package quint.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;
import quint.cli.internal.SeatKind;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.studio.internal.starter.StarterPack;

/** Reads the values of options. Picocli's own readers complain in the terms of Java's types. */
final class OptionConverters {
  private OptionConverters() {}

  static void register(CommandLine line) {
    line.registerConverter(Path.class, OptionConverters::parsePath)
        .registerConverter(SeatKind.class, SeatKind::new)
        .registerConverter(StarterPack.Start.class, OptionConverters::parseStart)
        .registerConverter(int.class, OptionConverters::parseInt)
        .registerConverter(Integer.class, OptionConverters::parseInt)
        .registerConverter(long.class, OptionConverters::parseLong)
        .registerConverter(Long.class, OptionConverters::parseLong);
  }

  private static Path parsePath(String typed) {
    try {
      return Path.of(typed);
    } catch (InvalidPathException invalid) {
      throw refused(typed, "can't be a file's name: " + invalid.getReason());
    }
  }

  private static StarterPack.Start parseStart(String typed) {
    List<StarterPack.Start> all = List.of(StarterPack.Start.values());
    return all.stream()
        .filter(start -> start.toString().equals(Names.normal(typed)))
        .findFirst()
        .orElseThrow(
            () ->
                refused(
                    typed,
                    "is not one of "
                        + English.list(all.stream().map(Object::toString).toList(), "")));
  }

  private static int parseInt(String typed) {
    long number = parseLong(typed);
    if (number != (int) number) {
      throw refused(typed, "is too large");
    }
    return (int) number;
  }

  private static long parseLong(String typed) {
    try {
      return Long.parseLong(typed);
    } catch (NumberFormatException wrong) {
      throw refused(
          typed, typed.matches("[-+]?[0-9]+") ? "is too large" : "is not a whole number in digits");
    }
  }

  private static TypeConversionException refused(String typed, String reason) {
    return new TypeConversionException('"' + typed + "\" " + reason);
  }
}

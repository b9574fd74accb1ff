package quint.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. Picocli's own readers complain in the terms of Java's types. */
final class OptionConverters {
  private OptionConverters() {}

  static void register(CommandLine line) {
    line.registerConverter(Path.class, OptionConverters::path)
        .registerConverter(int.class, OptionConverters::small)
        .registerConverter(Integer.class, OptionConverters::small)
        .registerConverter(long.class, OptionConverters::number)
        .registerConverter(Long.class, OptionConverters::number);
  }

  private static Path path(String typed) {
    try {
      return Path.of(typed);
    } catch (InvalidPathException invalid) {
      throw refused(typed, "can't be a file's name: " + invalid.getReason());
    }
  }

  private static int small(String typed) {
    long number = number(typed);
    if (number != (int) number) {
      throw refused(typed, "is too large");
    }
    return (int) number;
  }

  private static long number(String typed) {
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

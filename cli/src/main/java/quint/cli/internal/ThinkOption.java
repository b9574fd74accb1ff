package quint.cli.internal;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import quint.bots.internal.Seats;
import quint.engine.Refusal;

/** The {@code --think} option, to be mixed into a command. */
public final class ThinkOption {
  @Option(
      names = "--think",
      paramLabel = "FACTOR",
      converter = Factor.class,
      description = "Scale the work of hard and expert: 0.5 is half, 4 is four times.")
  private @Nullable Double factor;

  /** The effort that was asked for, or else this one. */
  public double or(double otherwise) {
    return factor == null ? otherwise : factor;
  }

  static final class Factor implements ITypeConverter<Double> {
    @Override
    public Double convert(String typed) {
      try {
        return Seats.effort(typed);
      } catch (Refusal wrong) {
        throw new TypeConversionException("\"" + typed + "\" is not a number from 0.01 to 1000");
      }
    }
  }
}

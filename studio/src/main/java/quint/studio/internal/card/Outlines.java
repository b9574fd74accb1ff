package quint.studio.internal.card;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.stream.Stream;
import quint.art.internal.pixel.Sprite;

/** Reads shapes that are written as in SVG, with the absolute M, L, C and Z, and circles. */
final class Outlines {
  private Outlines() {}

  /** Words are parted by spaces. {@code O x y radius} is a circle. */
  static Shape of(String text) {
    Path2D.Float path = new Path2D.Float();
    for (String command : text.split(" (?=[A-Z])", -1)) {
      double[] at =
          Stream.of(command.split(" ", -1)).skip(1).mapToDouble(Double::parseDouble).toArray();
      switch (command.charAt(0)) {
        case 'M' -> path.moveTo(at[0], at[1]);
        case 'L' -> path.lineTo(at[0], at[1]);
        case 'C' -> path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
        case 'O' ->
            path.append(
                new Ellipse2D.Double(at[0] - at[2], at[1] - at[2], 2 * at[2], 2 * at[2]), false);
        default -> path.closePath();
      }
    }
    return path;
  }

  /** A shape with its origin moved to a point, and scaled. A negative scale turns it over. */
  static Shape placed(Shape shape, float x, float y, float scale) {
    return new AffineTransform(scale, 0, 0, scale, x, y).createTransformedShape(shape);
  }

  /** A sprite's pixels as squares of this size, about the origin. */
  static Shape of(Sprite sprite, float pixel) {
    Path2D.Float path = new Path2D.Float();
    for (int y = 0; y < sprite.height(); y++) {
      for (int x = 0; x < sprite.width(); x++) {
        if (sprite.at(x, y) != null) {
          path.append(new Rectangle(x, y, 1, 1), false);
        }
      }
    }
    return placed(new Area(path), -sprite.width() * pixel / 2, -sprite.height() * pixel / 2, pixel);
  }
}

package quint.web.internal.wire;

import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How to join a table.
 *
 * @param url the address with the code in its fragment, which a browser sends to no server
 * @param qr the URL's QR code with no margin: rows of {@code #} for dark and {@code .} for light
 */
public record Invitation(String url, String address, String code, List<String> qr) {
  /** The light modules that a reader needs around a QR code. */
  public static final int QUIET_ZONE = 4;

  public static Invitation of(String address, String code) {
    String url = address + "#" + code;
    QrCode qr = QrCode.encodeText(url, QrCode.Ecc.LOW);
    return new Invitation(
        url,
        address,
        code,
        IntStream.range(0, qr.size)
            .mapToObj(
                y ->
                    IntStream.range(0, qr.size)
                        .mapToObj(x -> qr.getModule(x, y) ? "#" : ".")
                        .collect(Collectors.joining()))
            .toList());
  }

  /** The address without what a browser adds by itself. */
  public String shortAddress() {
    return address.replaceAll("^http://|/$", "");
  }

  /** Whether a module is dark. Those outside the code are not. */
  public boolean isDark(int x, int y) {
    return Math.min(x, y) >= 0 && Math.max(x, y) < qr.size() && qr.get(y).charAt(x) == '#';
  }
}

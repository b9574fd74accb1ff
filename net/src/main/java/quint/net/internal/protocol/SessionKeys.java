package quint.net.internal.protocol;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.security.spec.XECPrivateKeySpec;
import java.text.Normalizer;
import java.util.HexFormat;
import javax.crypto.KeyAgreement;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * One session's keys, nonces and halves of seeds, and the protocol's cryptography. Every value is
 * lower-case hexadecimal, as it is on the wire. All come from one source, so that a recorded
 * exchange can be played again.
 */
public final class SessionKeys {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final HexFormat HEX = HexFormat.of();
  private static final String CURVE = "X25519";
  private static final String HMAC = "HmacSHA256";
  private static final int PASSWORD_ROUNDS = 20_000;

  /** The curve's base point, and the X.509 wrapping in which Java wants a public key. */
  private static final String BASE_POINT = "09" + "00".repeat(31);

  private static final String X509_PREFIX = "302a300506032b656e032100";

  private final String source;
  private final String publicKey;
  private int nonces;

  /** Keys from a secure random source. */
  public SessionKeys() {
    this(random());
  }

  /** The keys that follow from a known source. */
  public SessionKeys(String source) {
    this.source = source;
    this.publicKey = sharedWith(BASE_POINT);
  }

  public String publicKey() {
    return publicKey;
  }

  /** Gives a new nonce at each call, one for each handshake. */
  public String nonce() {
    return mac(source, "nonce", Integer.toString(++nonces));
  }

  /**
   * This side's half of a round's seed. It is the same for the same {@code context}, so that a
   * broken link rerolls nothing.
   */
  public String halfOfSeed(int round, String context) {
    return mac(source, "seed", Integer.toString(round), context);
  }

  /**
   * The token of a new session. Both sides get the same one if their passwords agree, though
   * neither it nor the password crosses the wire.
   *
   * @param password from {@link #stretch}
   * @throws ProtocolViolation if the key is not one
   */
  public String token(String theirKey, String password) {
    return mac(sharedWith(theirKey), "token", password);
  }

  private String sharedWith(String theirKey) {
    if (!theirKey.matches("[0-9a-f]{64}")) {
      throw new ProtocolViolation("sent a key that is not one");
    }
    KeyFactory keys = compute(() -> KeyFactory.getInstance(CURVE));
    KeyAgreement agreement = compute(() -> KeyAgreement.getInstance(CURVE));
    byte[] ours = HEX.parseHex(mac(source, "key"));
    byte[] theirs = HEX.parseHex(X509_PREFIX + theirKey);
    try {
      agreement.init(keys.generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, ours)));
      agreement.doPhase(keys.generatePublic(new X509EncodedKeySpec(theirs)), true);
      return HEX.formatHex(agreement.generateSecret());
    } catch (GeneralSecurityException smallOrder) {
      throw new ProtocolViolation("sent a key that is not one");
    }
  }

  /** A password in a form that is slow to guess. No password stays empty. */
  public static String stretch(String password, String hostKey) {
    if (password.isEmpty()) {
      return "";
    }
    // Systems differ in how they spell an accented letter.
    char[] letters = Normalizer.normalize(password, Normalizer.Form.NFC).toCharArray();
    PBEKeySpec spec = new PBEKeySpec(letters, bytes(hostKey), PASSWORD_ROUNDS, 256);
    return HEX.formatHex(
        compute(() -> SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(spec))
            .getEncoded());
  }

  private static String random() {
    byte[] bytes = new byte[32];
    RANDOM.nextBytes(bytes);
    return HEX.formatHex(bytes);
  }

  /** A random id that is short enough for a DNS label. */
  public static String id() {
    return random().substring(0, 12);
  }

  static String mac(String key, String... parts) {
    return compute(
        () -> {
          Mac mac = Mac.getInstance(HMAC);
          mac.init(new SecretKeySpec(bytes(key), HMAC));
          return HEX.formatHex(mac.doFinal(bytes(String.join("\n", parts))));
        });
  }

  public static long seed(String hostSecret, String guestShare) {
    return HexFormat.fromHexDigitsToLong(hash(hostSecret, guestShare), 0, 16);
  }

  /** Compares in a time that doesn't tell how much was right. */
  public static boolean same(String ours, String theirs) {
    return MessageDigest.isEqual(bytes(ours), bytes(theirs));
  }

  /** The SHA-256 of the parts, joined by line feeds. */
  public static String hash(String... parts) {
    String text = String.join("\n", parts);
    return HEX.formatHex(compute(() -> MessageDigest.getInstance("SHA-256")).digest(bytes(text)));
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private static <T> T compute(Computation<T> computation) {
    try {
      return computation.run();
    } catch (GeneralSecurityException missing) {
      throw new IllegalStateException("This Java lacks a standard cipher", missing);
    }
  }

  private interface Computation<T> {
    T run() throws GeneralSecurityException;
  }
}

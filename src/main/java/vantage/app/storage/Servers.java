package vantage.app.storage;

import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;

/**
 * The servers that several machines share. They are named in the environment, which keeps their secrets out of process
 * lists and out of copies of the data folder. No message repeats a setting, since it may hold a secret.
 *
 * @param database null for H2 in the data folder
 * @param store null for files in the data folder
 * @param lock how long a node may be silent before another takes over its step
 * @param stall how long a step may show no progress before it is given up
 * @param modelsOnWorkers whether the service makes only those models that no worker can
 */
public record Servers(
        @Nullable Database database, @Nullable Store store, Duration lock, Duration stall, boolean modelsOnWorkers) {
    public static final String DATABASE = "VANTAGE_DATABASE";
    public static final String STORE = "VANTAGE_STORE";
    public static final Servers NONE = of(Map.of());

    static final String PASSWORD = DATABASE + "_PASSWORD";
    static final String KEY = STORE + "_KEY";
    static final String SECRET = STORE + "_SECRET";

    private static final String LOCK_SECONDS = "VANTAGE_LOCK_SECONDS";
    private static final String STALL_MINUTES = "VANTAGE_STALL_MINUTES";
    private static final String MODELS_ON = "VANTAGE_MODELS_ON";
    private static final String CACHE_MEGABYTES = "VANTAGE_CACHE_MB";

    /**
     * A database of PostgreSQL.
     *
     * @param place host, port and name, as a message may give them
     * @param options for the driver, as a query with its question mark; may be empty
     */
    public record Database(
            String place,
            String options,
            String user,
            @Nullable String password) {
        String jdbcUrl() {
            return "jdbc:postgresql://" + place + options;
        }

        @Override
        public String toString() {
            return place;
        }
    }

    /**
     * A bucket of an S3-compatible store.
     *
     * @param prefix of every key; empty, or ending in a slash
     */
    public record Store(
            URI endpoint, String bucket, String prefix, String region, String key, String secret, long cacheBytes) {
        @Override
        public String toString() {
            return endpoint + "/" + bucket + "/" + prefix;
        }
    }

    /** Throws {@link BadInputException} for a setting that cannot be meant. A blank one is as none. */
    public static Servers of(Map<String, String> environment) {
        return new Servers(
                text(environment, DATABASE).isEmpty() ? null : database(environment),
                text(environment, STORE).isEmpty() ? null : store(environment),
                Duration.ofSeconds(number(environment, LOCK_SECONDS, 60)),
                Duration.ofMinutes(number(environment, STALL_MINUTES, 360)),
                modelsOnWorkers(environment));
    }

    private static boolean modelsOnWorkers(Map<String, String> environment) {
        return switch (text(environment, MODELS_ON).toLowerCase(Locale.ROOT)) {
            case "", "all" -> false;
            case "workers" -> true;
            default -> throw new BadInputException(MODELS_ON + " must be all or workers.");
        };
    }

    private static Database database(Map<String, String> environment) {
        String advice =
                DATABASE + " must be like postgresql://USER@HOST:5432/NAME, with the password in " + PASSWORD + ".";
        URI address = address(text(environment, DATABASE).replaceFirst("^jdbc:", ""), "postgres(ql)?", advice);
        String query = Objects.toString(address.getRawQuery(), "");
        String authority = address.getRawAuthority();
        int at = authority.lastIndexOf('@');
        if (at < 1
                || !address.getRawPath().matches("/[^/@]+")
                || query.toLowerCase(Locale.ROOT).matches(".*(password|@).*")) {
            throw new BadInputException(advice);
        }
        String decoded = address.getAuthority();
        String[] user = decoded.substring(0, decoded.lastIndexOf('@')).split(":", 2);
        String password = environment.getOrDefault(PASSWORD, "");
        return new Database(
                authority.substring(at + 1) + address.getRawPath(),
                query.isEmpty() ? "" : "?" + query,
                user[0],
                !password.isEmpty() ? password : user.length == 2 ? user[1] : null);
    }

    private static Store store(Map<String, String> environment) {
        String advice =
                STORE + " must be like https://HOST/BUCKET or https://HOST/BUCKET/FOLDER, with the access key in " + KEY
                        + " and its secret in " + SECRET + ".";
        URI address = address(text(environment, STORE), "https?", advice);
        String[] path = (address.getPath().replaceAll("^/+|/+$", "") + "/").split("/", 2);
        String key = text(environment, KEY);
        String secret = text(environment, SECRET);
        String region = text(environment, STORE + "_REGION");
        if (path[0].isEmpty()
                || key.isEmpty()
                || secret.isEmpty()
                || address.getHost() == null
                || address.getRawQuery() != null
                || address.toString().contains("@")) {
            throw new BadInputException(advice);
        }
        return new Store(
                URI.create(address.getScheme() + "://" + address.getRawAuthority()),
                path[0],
                path[1],
                region.isEmpty() ? "us-east-1" : region,
                key,
                secret,
                number(environment, CACHE_MEGABYTES, 10_000) * 1_000_000);
    }

    private static URI address(String typed, String schemes, String advice) {
        try {
            var address = new URI(typed);
            if (address.getRawAuthority() != null
                    && address.getRawFragment() == null
                    && String.valueOf(address.getScheme()).matches(schemes)) {
                return address;
            }
        } catch (URISyntaxException quotesTheSecret) {
            // Refused below, without it as the cause.
        }
        throw new BadInputException(advice);
    }

    private static long number(Map<String, String> environment, String name, long otherwise) {
        String typed = text(environment, name);
        if (!typed.matches("([1-9]\\d{0,8})?")) {
            throw new BadInputException(name + " must be a whole number above 0.");
        }
        return typed.isEmpty() ? otherwise : Long.parseLong(typed);
    }

    private static String text(Map<String, String> environment, String name) {
        return environment.getOrDefault(name, "").strip();
    }
}

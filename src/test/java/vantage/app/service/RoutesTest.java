package vantage.app.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import vantage.app.account.Invitations;
import vantage.app.web.Role;

/**
 * Tries every route as each role and as nobody. Who should get through is written apart from the code, in the files of
 * {@code access}: a method, a path, and PUBLIC, ANY or some roles.
 */
class RoutesTest {
    private static final String PUBLIC = "PUBLIC";

    private final RunningService service = RunningService.shared();

    @Test
    void everyRouteHasALineAndEveryLineARoute() throws IOException {
        Set<String> routes = new TreeSet<>();
        service.bean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .forEach((route, handler) -> {
                    Set<RequestMethod> methods = route.getMethodsCondition().getMethods();
                    for (RequestMethod method : methods.isEmpty() ? Set.of(RequestMethod.GET) : methods) {
                        route.getPatternValues().forEach(path -> routes.add(method + " " + path));
                    }
                });
        Set<String> lines = table().keySet();
        assertThat(routes.stream().filter(route -> !lines.contains(route)))
                .as("routes without a line")
                .isEmpty();
        assertThat(lines.stream().filter(line -> !routes.contains(line)))
                .as("lines without a route")
                .isEmpty();
    }

    @Test
    void eachRouteAdmitsJustWhomItShould() throws IOException {
        Visitor nobody = service.nobody();
        nobody.open(
                service.bean(Invitations.class).inviteAdministrator()); // so that it is not refused merely as a forger
        List<String> faults = new ArrayList<>();
        table().forEach((route, admitted) -> {
            check(route, "nobody", nobody, admitted.contains(PUBLIC), faults);
            for (Role role : Role.values()) {
                boolean may = Stream.of(PUBLIC, "ANY", role.name()).anyMatch(admitted::contains);
                check(route, role.name(), service.as(role), may, faults);
            }
        });
        assertThat(faults).isEmpty();
    }

    private static void check(String route, String who, Visitor visitor, boolean may, List<String> faults) {
        String method = route.split(" ")[0];
        String path = route.split(" ")[1].replaceAll("\\{[^/]*}|\\*+", "0");
        Reply reply = method.equals("GET")
                ? visitor.get(path)
                : visitor.change(method, path, MediaType.APPLICATION_JSON_VALUE, BodyPublishers.noBody());
        boolean refused =
                reply.status() == 401 || reply.status() == 403 || reply.next().equals("/sign-in");
        if (refused == may || reply.status() >= 500) {
            faults.add(route + " answers " + who + " with " + reply.status());
        }
    }

    private static Map<String, List<String>> table() throws IOException {
        Map<String, List<String>> table = new TreeMap<>();
        for (Resource file : new PathMatchingResourcePatternResolver().getResources("classpath*:access/*.txt")) {
            file.getContentAsString(StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank())
                    .map(line -> List.of(line.split(" +")))
                    .forEach(words -> table.put(words.get(0) + " " + words.get(1), words.subList(2, words.size())));
        }
        return table;
    }
}

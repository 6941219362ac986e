package vantage.app.production.web;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import vantage.app.files.Content;
import vantage.app.intake.Marks;
import vantage.app.production.Album;
import vantage.app.production.Albums;
import vantage.app.production.Markings;
import vantage.app.web.Allowed;
import vantage.app.web.Caller;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.engine.math.Vec3;

@RestController
@Allowed(Role.TECHNICIAN)
@RequestMapping("/api/objects/{key}/photographs")
@Tag(name = "Photographs")
final class PhotographApi {
    private final Finder finder;
    private final Albums albums;
    private final Markings markings;

    record KnownLength(Vec3 from, Vec3 to, String distance) {}

    record Matches(String photograph, List<Markings.Match> pairs) {}

    PhotographApi(Finder finder, Albums albums, Markings markings) {
        this.finder = finder;
        this.albums = albums;
        this.markings = markings;
    }

    @Allowed
    @GetMapping
    @Operation(summary = "What became of each photograph, the scale, the by-products and the doubts")
    Album photographs(@PathVariable ObjectKey key) {
        return albums.of(finder.object(key));
    }

    @Allowed
    @GetMapping("/picture")
    @Operation(summary = "An upright copy of a photograph, without its EXIF data")
    void picture(
            @PathVariable ObjectKey key,
            @RequestParam String name,
            @RequestParam(defaultValue = "false") boolean large,
            HttpServletResponse response)
            throws IOException {
        Content picture = albums.picture(finder.object(key), name, large);
        response.setContentType(MediaType.IMAGE_JPEG_VALUE);
        picture.writeTo(response.getOutputStream());
    }

    @GetMapping("/surface")
    @Operation(summary = "The master, upright and centred, as the page shows it for picking")
    void surface(@PathVariable ObjectKey key, HttpServletResponse response) throws IOException {
        Content surface = albums.surface(finder.object(key));
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        surface.writeTo(response.getOutputStream());
    }

    @PostMapping("/scale")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Scale the model by two points of master.ply and their distance, such as 85 mm")
    void scaleModel(@PathVariable ObjectKey key, @RequestBody KnownLength known, Caller caller) {
        markings.scale(finder.object(key), known.from(), known.to(), known.distance(), caller.name());
    }

    @PostMapping("/picks")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Place a photograph by pairs of a pixel and a point of master.ply")
    void placePhotograph(@PathVariable ObjectKey key, @RequestBody Matches matches, Caller caller) {
        markings.place(finder.object(key), matches.photograph(), matches.pairs(), caller.name());
    }

    @PostMapping("/card")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Correct the colour by a card; with no corners, it is looked for")
    void markColourCard(@PathVariable ObjectKey key, @RequestBody Marks.Card card, Caller caller) {
        markings.markCard(finder.object(key), card, caller.name());
    }

    @DeleteMapping("/points")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Remove the pairs and the card that were picked in a photograph")
    void removePickedPoints(@PathVariable ObjectKey key, @RequestParam String photograph, Caller caller) {
        markings.forget(finder.object(key), photograph, caller.name());
    }
}

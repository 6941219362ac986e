package vantage.app.web;

import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Nullness;
import org.springframework.core.ResolvableType;
import org.springframework.core.io.Resource;
import vantage.app.Software;

/** Adds to the OpenAPI document what our own argument types and annotations mean. */
@Configuration(proxyBeanMethods = false)
class ApiDescription {
    @Bean
    OpenAPI openApi() {
        SpringDocUtils.getConfig()
                .addRequestWrapperToIgnore(Caller.class, Paging.class, Upload.class, Page.class, Trail.class)
                .replaceWithClass(ObjectKey.class, String.class);
        var token = new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer");
        return new OpenAPI()
                .info(new Info().title("Vantage").version(Software.NAME_AND_VERSION))
                .components(new Components().addSecuritySchemes("token", token))
                .addSecurityItem(new SecurityRequirement().addList("token"));
    }

    /** A record's component is required unless it is nullable, as {@link RequiredFields} has it. */
    @Bean
    OpenApiCustomizer requiredAndNullable() {
        return document -> document.getComponents().getSchemas().forEach((name, schema) -> {
            for (RecordComponent component : componentsOf(name)) {
                Schema<?> property = schema.getProperties() == null
                        ? null
                        : (Schema<?>) schema.getProperties().get(component.getName());
                if (property != null && Nullness.forMethodReturnType(component.getAccessor()) == Nullness.NULLABLE) {
                    schema.addProperty(
                            component.getName(),
                            new JsonSchema()
                                    .addAnyOfItem(property)
                                    .addAnyOfItem(new JsonSchema().types(Set.of("null"))));
                } else if (property != null) {
                    schema.addRequiredItem(component.getName());
                }
            }
        });
    }

    /** Numbers that tell handlers of one name apart would change whenever a route is added. */
    @Bean
    OperationCustomizer namesAndDownloads() {
        return (operation, handler) -> {
            String controller = handler.getBeanType().getSimpleName().replaceFirst("(Api|Routes)$", "");
            operation.operationId(StringUtils.uncapitalize(controller)
                    + StringUtils.capitalize(handler.getMethod().getName()));
            Class<?> body = ResolvableType.forMethodReturnType(handler.getMethod())
                    .getGeneric()
                    .toClass();
            if (body == Resource.class
                    || body == byte[].class
                    || List.of(handler.getMethod().getParameterTypes()).contains(HttpServletResponse.class)) {
                operation
                        .getResponses()
                        .addApiResponse(
                                "200",
                                new ApiResponse().description("The file.").content(content("*/*", new BinarySchema())));
            }
            return operation;
        };
    }

    @Bean
    OperationCustomizer rolesPagesAndUploads() {
        return (operation, handler) -> {
            Gate.ruleOf(handler)
                    .ifPresent(rule -> operation.description((Objects.toString(operation.getDescription(), "")
                                    + " Roles: " + Arrays.toString(rule.value()))
                            .strip()));
            List<Class<?>> arguments = List.of(handler.getMethod().getParameterTypes());
            if (arguments.contains(Paging.class)) {
                operation
                        .addParametersItem(query("page", "Counted from 1.", new IntegerSchema()))
                        .addParametersItem(query("size", "At most " + Paging.LARGEST_SIZE + ".", new IntegerSchema()))
                        .addParametersItem(query("q", "Text to search for.", new StringSchema()));
            }
            if (arguments.contains(Upload.class)) {
                operation
                        .addParametersItem(query("name", "The file's name.", new StringSchema())
                                .required(true))
                        .requestBody(new RequestBody()
                                .description("The file itself, of at most 4 GiB.")
                                .content(content("application/octet-stream", new BinarySchema())));
            }
            Schema<?> problem = new ObjectSchema()
                    .addProperty("status", new IntegerSchema())
                    .addProperty("detail", new StringSchema());
            operation
                    .getResponses()
                    .addApiResponse(
                            "default",
                            new ApiResponse()
                                    .description("What went wrong, as in RFC 9457.")
                                    .content(content("application/problem+json", problem)));
            return operation;
        };
    }

    private static RecordComponent[] componentsOf(String schemaName) {
        try {
            return Objects.requireNonNullElse(
                    ClassUtils.getClass(schemaName).getRecordComponents(), new RecordComponent[0]);
        } catch (ClassNotFoundException generic) {
            return new RecordComponent[0];
        }
    }

    private static Parameter query(String name, String meaning, Schema<?> schema) {
        return new QueryParameter().name(name).description(meaning).schema(schema);
    }

    private static Content content(String type, Schema<?> schema) {
        return new Content().addMediaType(type, new MediaType().schema(schema));
    }
}

package creditledger.server.openapi;

import creditledger.api.access.Caller;
import creditledger.server.openapi.DocumentCustomizer.EndpointOperations;
import creditledger.server.settings.Release;
import creditledger.web.JsonBody;
import creditledger.web.LabelParameters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** The OpenAPI document, which springdoc builds from this node's endpoints when it is first asked for. */
@Configuration(proxyBeanMethods = false)
@Import({RecordSchemas.class, EndpointOperations.class, DocumentCustomizer.class})
public class OpenApiConfiguration {
    private static final String BEARER = "bearer";

    static {
        SpringDocUtils.getConfig()
                .addRequestWrapperToIgnore(Caller.class, LabelParameters.class)
                .addAnnotationsToIgnore(JsonBody.class);
    }

    @Bean
    OpenAPI ledgerApi() {
        SecurityScheme bearer = new SecurityScheme()
                .type(SecurityScheme.Type.HTTP)
                .scheme(BEARER)
                .description("The admin key, an API key, a browser token or a JWT");
        return new OpenAPI()
                .info(new Info()
                        .title("Credit Ledger")
                        .description("A ledger of prepaid credits.")
                        .version(Release.VERSION))
                .addServersItem(new Server().url("/"))
                .components(new Components().addSecuritySchemes(BEARER, bearer))
                .addSecurityItem(new SecurityRequirement().addList(BEARER));
    }
}

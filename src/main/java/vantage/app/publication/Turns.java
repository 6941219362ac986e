package vantage.app.publication;

import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.ontology.account.DigitalFile;

/** How registrars have stood each model upright. A turn applies to the web model as the steps made it. */
public final class Turns {
    private final JdbcClient sql;

    Turns(JdbcClient sql) {
        this.sql = sql;
    }

    public Turn of(String digitisationId, DigitalFile model) {
        return sql.sql("select * from upright where digitisation_id = ? and model_sha256 = ?")
                .params(digitisationId, model.sha256())
                .query(Turn.class)
                .optional()
                .orElse(Turn.NONE);
    }

    /** Belongs in {@link Register#together}. */
    public void set(String digitisationId, DigitalFile model, Turn turn) {
        sql.sql("delete from upright where digitisation_id = ?")
                .param(digitisationId)
                .update();
        sql.sql("insert into upright values (?, ?, ?, ?, ?, ?)")
                .params(digitisationId, model.sha256(), turn.x(), turn.y(), turn.z(), turn.w())
                .update();
    }
}

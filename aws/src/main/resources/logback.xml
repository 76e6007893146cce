<?xml version="1.0" encoding="UTF-8"?>
<!-- The log of both functions: one JSON object a line, which CloudWatch Logs Insights can query by field. -->
<configuration>
  <appender name="json" class="ch.qos.logback.core.ConsoleAppender">
    <encoder class="net.logstash.logback.encoder.LoggingEventCompositeJsonEncoder">
      <findAndRegisterJacksonModules>false</findAndRegisterJacksonModules>
      <providers>
        <timestamp>
          <fieldName>timestamp</fieldName>
          <timeZone>UTC</timeZone>
        </timestamp>
        <logLevel/>
        <message>
          <fieldName>event</fieldName>
        </message>
        <keyValuePairs/>
      </providers>
    </encoder>
  </appender>
  <logger name="hindo" level="INFO"/>
  <!-- A library's messages could quote a page, and the log must hold no article text. -->
  <root level="OFF">
    <appender-ref ref="json"/>
  </root>
</configuration>

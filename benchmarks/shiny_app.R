# The least that a Shiny app needs for the same work. Arguments: a CSV file and a port.
# With #summary or #plots in the address it has that output alone.
library(shiny)
arguments <- commandArgs(trailingOnly = TRUE)
rows <- read.csv(arguments[1])

ui <- fluidPage(
  textInput("formula", "Formula", "y ~ x1"),
  conditionalPanel("location.hash != '#plots'", verbatimTextOutput("summary")),
  conditionalPanel("location.hash != '#summary'", plotOutput("plots", height = 680))
)
server <- function(input, output) {
  fit <- reactive(lm(as.formula(input$formula), data = rows))
  output$summary <- renderPrint(summary(fit()))
  output$plots <- renderPlot({
    par(mfrow = c(2, 2))
    plot(fit())
  })
}
runApp(shinyApp(ui, server), port = as.integer(arguments[2]), quiet = TRUE)

class Disciplina:
    def __init__(self, nome):
        self.nome = nome
        self.requisitos = []

    def exige(self, *outras):
        for o in outras:
            if o is self or o.depende_de(self):
                raise ValueError("ciclo de pré-requisitos")
            self.requisitos.append(o)

    def depende_de(self, outra):
        return any(r is outra or r.depende_de(outra) for r in self.requisitos)

    def semestre(self):
        return 1 + max((r.semestre() for r in self.requisitos), default=0)

calculo = Disciplina("Cálculo")
programacao = Disciplina("Programação")
numerico = Disciplina("Métodos numéricos")
estatistica = Disciplina("Estatística")
dados = Disciplina("Estruturas de dados")
projeto = Disciplina("Projeto final")
numerico.exige(calculo, programacao)
estatistica.exige(calculo)
dados.exige(programacao)
projeto.exige(numerico, estatistica, dados)
print(projeto.semestre())
